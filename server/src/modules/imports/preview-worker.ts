import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../lib/refusals.ts';
import { makePreview, type Preview, type PreviewJob } from './planning/preview.ts';

export type WorkerAnswer = { preview: Preview } | { refusal: Pick<Refusal, 'status' | 'body'> };

async function answer(job: PreviewJob): Promise<WorkerAnswer> {
  try {
    return { preview: await makePreview(job) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { status: error.status, body: error.body } };
  }
}

parentPort?.on('message', (job: PreviewJob) => {
  void answer(job).then((result) => parentPort?.postMessage(result));
});
