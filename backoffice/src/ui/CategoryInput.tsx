import type { Category } from '@asswad/sdk';
import type { ReactElement } from 'react';
import {
  AutocompleteInput,
  ReferenceInput,
  useChoicesContext,
  useCreate,
  type AutocompleteInputProps,
} from 'react-admin';
import { messageOf, SHOWN_IN_PLACE } from '../lib/failures.ts';
import { useToast } from '../lib/toast.ts';
import { Failure } from './States.tsx';

interface Props extends Pick<AutocompleteInputProps, 'label' | 'validate' | 'onChange'> {
  failure?: string;
  canCreate?: boolean;
  /** A category that is not to be offered. */
  except?: number;
}

function Chooser({
  failure = 'Failed to load categories.',
  canCreate,
  except,
  ...input
}: Props): ReactElement {
  const choices = useChoicesContext<Category>();
  const [create] = useCreate<Category>();
  const toast = useToast();

  async function createNamed(typed = ''): Promise<Category | undefined> {
    const name = typed.trim();
    const same = choices.allChoices?.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (same) return same;
    try {
      return (await create('categories', { data: { name } }, { returnPromise: true })) as Category;
    } catch (error) {
      toast.error(`Failed to add the category. ${messageOf(error)}`);
      return undefined;
    }
  }

  return (
    <>
      <AutocompleteInput
        label="Category"
        optionText="name"
        forcePopupIcon
        helperText={canCreate ? 'Type a new name to make a category.' : false}
        getOptionDisabled={({ id }: Category) => id === except}
        {...(canCreate && {
          onCreate: createNamed,
          createItemLabel: (name: string) => `Make the category "${name}"`,
        })}
        {...input}
      />
      {Boolean(choices.error) && <Failure onRetry={choices.refetch}>{failure}</Failure>}
    </>
  );
}

/** Fills the form's `category`. */
export function CategoryInput(props: Props): ReactElement {
  return (
    <div>
      <ReferenceInput
        source="category"
        reference="categories"
        perPage={100}
        sort={{ field: 'name', order: 'ASC' }}
        queryOptions={SHOWN_IN_PLACE}
      >
        <Chooser {...props} />
      </ReferenceInput>
    </div>
  );
}
