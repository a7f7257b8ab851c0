import OpenInNew from '@mui/icons-material/OpenInNew';
import { Button } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { useToast } from '../../lib/toast.tsx';
import { ActionBar } from '../../ui/ActionBar.tsx';
import { Fieldset } from '../../ui/Fieldset.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SlipsDialog } from '../../ui/SlipsDialog.tsx';
import { DetailsFields } from './DetailsFields.tsx';
import { isBlank, isWhole, lacksDetails, lacksMain, MARKED, type Draft } from './draft.ts';
import { PictureFields } from './PictureFields.tsx';
import type { SavedRows } from './saved-rows.ts';
import { findSlips } from './slips.ts';
import { StockDialog } from './StockDialog.tsx';
import { useSaving } from './use-saving.ts';
import { VariantFields } from './VariantFields.tsx';
import { shopUrl } from '../../providers/shop.ts';

const REDIRECT_DELAY = 1500;

const TEXTS = {
  failed: 'Failed to update product.',
  partlyFailed: 'The product was saved, but some images/attributes failed.',
  details: 'Please fill in all required product fields (Name, Category, Stock >= 0).',
  main: 'Please mark one image as the main image.',
  variant: 'Please fill in all attribute fields (Name, Price).',
};

interface Props {
  id: number;
  saved: SavedRows;
  /** Where to go once it is saved. */
  listAddress: string;
}

export function EditSections({ id, saved, listAddress }: Props): ReactElement {
  const { getValues, trigger, reset, formState } = useFormContext<Draft>();
  const { save, isSaving, problem, report, movedStocks, forgetMovedStocks } = useSaving(
    saved,
    TEXTS,
  );
  const [toast, navigate] = [useToast(), useNavigate()];
  const [slips, setSlips] = useState<string[]>([]);
  const [isSaved, setSaved] = useState(false);
  useEffect(() => {
    if (!isSaved) return undefined;
    const timer = setTimeout(() => void navigate(listAddress), REDIRECT_DELAY);
    return (): void => clearTimeout(timer);
  }, [isSaved, navigate, listAddress]);

  async function obstacle(): Promise<string | undefined> {
    if (!(await trigger(undefined, { shouldFocus: true }))) {
      if (lacksDetails(getValues())) return TEXTS.details;
      const rows = getValues('variants').filter((row) => !isBlank(row) || saved.has(row.key));
      return rows.every(isWhole) ? MARKED : TEXTS.variant;
    }
    return lacksMain(getValues()) ? TEXTS.main : undefined;
  }

  async function submit(): Promise<void> {
    const found = await obstacle();
    report(found);
    if (found) return;
    const doubts = await findSlips(getValues(), {
      id,
      draft: formState.defaultValues as Draft,
    });
    if (doubts.length > 0) setSlips(doubts);
    else await saveAsTyped();
  }

  async function saveAsTyped(): Promise<void> {
    const draft = getValues();
    if ((await save(draft)) === undefined) return;
    reset(draft);
    setSaved(true);
    toast.success(`Product "${draft.name.trim()}" (ID: ${id}) updated successfully!`);
  }

  return (
    <Fieldset isLocked={isSaving || isSaved}>
      <Panel title="Details">
        <DetailsFields id={id} categoriesFailure="Failed to load product details or categories." />
      </Panel>
      <Panel title="Images">
        <PictureFields saved={saved} prompt="Please provide an image file." />
      </Panel>
      <Panel title="Attributes / Variants">
        <VariantFields
          saved={saved}
          onAdd={(isRefused) => report(isRefused ? TEXTS.variant : undefined)}
        />
      </Panel>
      <ActionBar problem={problem}>
        <Button href={`${shopUrl}/productpage/${id}`} target="_blank" endIcon={<OpenInNew />}>
          View in shop
        </Button>
        <Button
          variant="contained"
          type="submit"
          disabled={isSaving || isSaved}
          onClick={(event) => {
            event.preventDefault();
            void submit();
          }}
        >
          {isSaving ? 'Updating Product...' : 'Update Product'}
        </Button>
      </ActionBar>
      {movedStocks.length > 0 && (
        <StockDialog
          stocks={movedStocks}
          onSave={() => void saveAsTyped()}
          onClose={forgetMovedStocks}
        />
      )}
      {slips.length > 0 && (
        <SlipsDialog
          slips={slips}
          onConfirm={() => void saveAsTyped()}
          onClose={() => setSlips([])}
        />
      )}
    </Fieldset>
  );
}
