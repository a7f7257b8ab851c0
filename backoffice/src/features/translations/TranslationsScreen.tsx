import { pageRange, type Schemas } from '@asswad/sdk';
import { Box, Button, Card } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { LANGUAGE_FACTS, pluralize, type Language } from '@asswad/domain';
import { useState, type ReactElement } from 'react';
import { useSettings } from '../../entities/shop/queries.ts';
import { useAction } from '../../lib/action.ts';
import { useUnsavedWork } from '../../lib/unsaved-work.ts';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { TextFiles } from './TextFiles.tsx';
import { TextRow } from './TextRow.tsx';
import { api } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

type Kind = Schemas['ShopText']['kind'];

const PER_PAGE = 50;
const KINDS: [Kind | '', string][] = [
  ['', 'All'],
  ['product', 'Product names'],
  ['description', 'Descriptions'],
  ['category', 'Categories'],
  ['variant', 'Variants'],
  ['option', 'Cuts'],
  ['offer', 'Specials and occasions'],
  ['shop', 'Announcement and policies'],
];

function Grid({ offered }: { offered: [Language, ...Language[]] }): ReactElement {
  const [filter, setFilter] = useState({
    language: offered[0],
    kind: '' as Kind | '',
    isMissing: true,
    typed: '',
    page: 1,
  });
  // By language and id, so that what is typed outlasts another page or search.
  const [edits, setEdits] = useState<Partial<Record<Language, Record<string, string>>>>({});
  const { language, kind, isMissing, typed, page } = filter;
  const narrow = (change: Partial<typeof filter>): void =>
    setFilter({ ...filter, page: 1, ...change });
  const query = {
    language,
    kind: kind || undefined,
    is_missing: isMissing || undefined,
    q: useDebouncedValue(typed).trim() || undefined,
    range: pageRange(page, PER_PAGE),
  };
  const view = JSON.stringify({ ...query, q: undefined });
  const texts = useQuery({
    queryKey: ['texts', view, query.q],
    queryFn: () => api.page('/translations/', { query }),
    // A box that is being typed in stays while a search loads.
    placeholderData: (shown, before) =>
      before?.queryKey[1] === view && shown?.total ? shown : undefined,
  });
  const count = Object.values(edits).flatMap((own) => Object.keys(own)).length;
  useUnsavedWork(count > 0);
  const [skipped, setSkipped] = useState<string[]>([]);

  const saving = useAction(async () => {
    const problems: string[] = [];
    for (const each of offered) {
      const sent = edits[each] ?? {};
      const changes = Object.entries(sent).map(([id, text]) => ({ id, text }));
      if (changes.length === 0) continue;
      problems.push(
        ...(await api.patch('/translations/', { body: { language: each, changes } })).skipped,
      );
    }
    setSkipped(problems);
    if (problems.length > 0) return undefined;
    // What was typed meanwhile stays.
    setEdits((now) =>
      Object.fromEntries(
        offered.map((each) => [
          each,
          Object.fromEntries(
            Object.entries(now[each] ?? {}).filter(([id, text]) => edits[each]?.[id] !== text),
          ),
        ]),
      ),
    );
    if (isMissing) setFilter((now) => ({ ...now, page: 1 }));
    return `${pluralize(count, 'translation')} saved.`;
  }, 'Failed to save.');

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5, '& > *': { flex: '1 1 9rem' } }}>
        <Choice
          label="Language"
          value={language}
          options={offered.map((each) => [each, LANGUAGE_FACTS[each].english])}
          onChange={(next) => narrow({ language: next })}
        />
        <Choice
          label="Kind"
          value={kind}
          options={KINDS}
          onChange={(next) => narrow({ kind: next })}
        />
        <TextBox
          type="search"
          label="Search"
          value={typed}
          onChange={(text) => narrow({ typed: text })}
        />
        <Toggle
          isSwitch
          label="Missing only"
          checked={isMissing}
          onChange={(next) => narrow({ isMissing: next })}
        />
      </Box>
      <Soft>Best sellers come first. Where a box is empty, shoppers see the English.</Soft>
      <Loaded query={texts} failure="Failed to load the texts.">
        {({ rows, total }) =>
          total === 0 ? (
            <Empty title={isMissing && !typed ? 'Nothing is missing' : 'Nothing matches'} />
          ) : (
            <>
              <Card sx={{ px: 2 }}>
                {rows.map((row) => (
                  <TextRow
                    key={row.id}
                    row={row}
                    isEdited={row.id in (edits[language] ?? {})}
                    language={language}
                    value={edits[language]?.[row.id] ?? row.text}
                    onChange={(text) =>
                      setEdits({ ...edits, [language]: { ...edits[language], [row.id]: text } })
                    }
                  />
                ))}
              </Card>
              <Pager
                noun="texts"
                page={page}
                perPage={PER_PAGE}
                total={total}
                onPageChange={(next) => {
                  narrow({ page: next });
                  scrollTo({ top: 0 });
                }}
              />
            </>
          )
        }
      </Loaded>
      {count > 0 && (
        <ActionBar
          problem={skipped.length > 0 ? `The rest is saved. ${skipped.join(' ')}` : undefined}
        >
          <Button
            color="error"
            onClick={() => {
              if (confirm('Discard what is not saved?')) setEdits({});
            }}
          >
            Discard
          </Button>
          <Button variant="contained" disabled={saving.isPending} onClick={() => saving.mutate()}>
            Save {pluralize(count, 'translation')}
          </Button>
        </ActionBar>
      )}
    </>
  );
}

export default function TranslationsScreen(): ReactElement {
  return (
    <Screen title="Translations" width={960}>
      <Loaded query={useSettings()} failure="Failed to load the settings.">
        {({ languages: [, first, ...others] }) =>
          first ? (
            <>
              <TextFiles />
              <Grid offered={[first, ...others]} />
            </>
          ) : (
            <Empty title="The shop is in English alone">
              The owner adds a language in Settings.
            </Empty>
          )
        }
      </Loaded>
    </Screen>
  );
}
