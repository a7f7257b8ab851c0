import { Alert, Button, Step, StepButton, Stepper } from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { useToast } from '../../lib/toast.tsx';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Fieldset } from '../../ui/Fieldset.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { DetailsFields } from './DetailsFields.tsx';
import { filledVariants, isWhole, lacksDetails, lacksMain, MARKED, type Draft } from './draft.ts';
import { PictureFields } from './PictureFields.tsx';
import { Review } from './Review.tsx';
import type { SavedRows } from './saved-rows.ts';
import { findSlips } from './slips.ts';
import { StockDialog } from './StockDialog.tsx';
import { useSaving } from './use-saving.ts';
import { VariantFields } from './VariantFields.tsx';

const STEPS = ['Basic Information', 'Product Images', 'Product Variants', 'Review & Submit'];
const LAST = STEPS.length - 1;

const TEXTS = {
  failed: 'Failed to create product.',
  partlyFailed: 'Product was created, but some images/attributes might have failed.',
  details: 'Please fill in required product information',
  picture: 'Please select an image file',
  main: 'Please mark one image as the main image',
  variant: 'Please fill in all variant fields',
  categories: 'Failed to load necessary data (categories). Please try again later.',
};

interface Props {
  firstStep?: number;
  onCreated: (product: { id: number; name: string }) => void;
}

export function WizardSteps({ firstStep = 0, onCreated }: Props): ReactElement {
  const [step, setStep] = useState(firstStep);
  const [saved] = useState<SavedRows>(new Map());
  const { getValues, trigger } = useFormContext<Draft>();
  const { save, isSaving, problem, report, movedStocks, forgetMovedStocks } = useSaving(
    saved,
    TEXTS,
  );
  const toast = useToast();
  const [slips, setSlips] = useState<string[]>([]);
  const top = useRef<HTMLDivElement>(null);
  const madeId = saved.get(getValues('key'))?.id;

  function goTo(next: number): void {
    report(undefined);
    setStep(next);
    scrollTo({ top: 0 });
    // Also keeps a second Enter from skipping the step.
    top.current?.focus({ preventScroll: true });
  }

  async function obstacle(): Promise<string | undefined> {
    if (step === 1 && getValues('pictures').length === 0) return TEXTS.picture;
    if (step === LAST) return lacksMain(getValues()) ? TEXTS.main : undefined;
    if (await trigger(undefined, { shouldFocus: true })) return undefined;
    if (step === 0) return lacksDetails(getValues()) ? TEXTS.details : MARKED;
    return filledVariants(getValues()).every(isWhole) ? MARKED : TEXTS.variant;
  }

  async function goOn(): Promise<void> {
    const found = await obstacle();
    if (found === TEXTS.main) goTo(1);
    if (found) report(found);
    else if (step < LAST) {
      if (step === LAST - 1) setSlips(await findSlips(getValues(), { id: madeId }));
      goTo(step + 1);
    } else {
      const name = getValues('name').trim();
      const id = await save(getValues());
      if (id === undefined) return;
      toast.success(`Product "${name}" created successfully!`);
      onCreated({ id, name });
    }
  }

  return (
    <>
      <Stepper
        activeStep={step}
        alternativeLabel
        sx={{
          overflowWrap: 'normal',
          '& .MuiStep-root': { px: 0.25 },
          '& .MuiStepButton-root': { m: 0, p: 0 },
        }}
      >
        {STEPS.map((label, index) => (
          <Step key={label} disabled={index > step || isSaving}>
            <StepButton onClick={() => goTo(index)}>{label}</StepButton>
          </Step>
        ))}
      </Stepper>
      {madeId && !isSaving && (
        <Alert severity="info">
          The product has been made. Submitting again sends only what is still missing.
        </Alert>
      )}
      <div
        ref={top}
        tabIndex={-1}
        role="group"
        aria-label={`Step ${step + 1} of ${STEPS.length}`}
        style={{ outline: 0 }}
      >
        <Panel
          title={STEPS[step] ?? ''}
          hint={
            step === 2 &&
            'Sizes or cuts that shoppers choose between. Leave this empty if there is only one.'
          }
        >
          <Fieldset>
            {step === 0 && <DetailsFields id={madeId} categoriesFailure={TEXTS.categories} />}
            {step === 1 && <PictureFields saved={saved} prompt={TEXTS.picture} />}
            {step === 2 && (
              <VariantFields
                saved={saved}
                onAdd={(isRefused) => report(isRefused ? TEXTS.variant : undefined)}
              />
            )}
            {step === LAST && <Review slips={slips} />}
          </Fieldset>
        </Panel>
      </div>
      {movedStocks.length > 0 && (
        <StockDialog stocks={movedStocks} onSave={() => void goOn()} onClose={forgetMovedStocks} />
      )}
      <ActionBar problem={problem}>
        <Button variant="outlined" disabled={step === 0 || isSaving} onClick={() => goTo(step - 1)}>
          Previous
        </Button>
        {/* Each step has a button of its own, so that a double tap skips none. */}
        <Button
          key={step}
          variant="contained"
          type="submit"
          disabled={isSaving}
          onClick={(event) => {
            event.preventDefault();
            void goOn();
          }}
        >
          {step < LAST ? 'Next' : isSaving ? 'Creating Product...' : 'Submit Product'}
        </Button>
      </ActionBar>
    </>
  );
}
