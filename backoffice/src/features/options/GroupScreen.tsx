import { changedFields } from '@asswad/browser';
import { newIdempotencyKey } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { RadioButtonGroupInput } from 'react-admin';
import { useNavigate, useParams } from 'react-router-dom';
import { useOptionGroups, type OptionGroup } from '../../entities/product/option-groups.ts';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { Panel } from '../../ui/Panel.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { Text, isRequired } from '../../ui/inputs.tsx';
import { ChoicesInput } from './ChoicesInput.tsx';
import { ProductsInput } from './ProductsInput.tsx';
import { BLANK_GROUP, toGroupBody, toGroupDraft, type GroupDraft } from './draft.ts';
import { api } from '../../providers/api.ts';
import { ConfirmButton } from '../../ui/ConfirmDialog.tsx';

const KINDS = [
  { id: 'one', name: 'Exactly one, such as the cut' },
  { id: 'any', name: 'Any number, such as marinades' },
];

function GroupForm({ group }: { group?: OptionGroup }): ReactElement {
  const navigate = useNavigate();
  // The same for every try, so that one whose answer was lost makes no second group.
  const [key] = useState(newIdempotencyKey);
  function leave(): void {
    giveUpUnsavedWork();
    void navigate('/options');
  }
  async function save(typed: GroupDraft, earlier: GroupDraft[]): Promise<string> {
    const body = toGroupBody(typed);
    await (group
      ? api.patch('/product/option-groups/{id}/', {
          path: { id: group.id },
          body: changedFields(body, ...earlier.map(toGroupBody)),
        })
      : api.post('/product/option-groups/', { header: { 'Idempotency-Key': key }, body }));
    leave();
    return `${typed.name.trim()} is saved.`;
  }
  const deletion = group && (
    <ConfirmButton
      title={`Delete ${group.name}?`}
      confirm="Delete"
      failure="Failed to delete the group."
      run={async () => {
        await api.delete('/product/option-groups/{id}/', { path: { id: group.id } });
        leave();
        return 'Deleted!';
      }}
    >
      Its products no longer offer these choices. Orders keep theirs, and shoppers who have one in
      their cart are asked to choose again.
    </ConfirmButton>
  );
  return (
    <SavingForm
      values={group ? toGroupDraft(group) : BLANK_GROUP}
      save={save}
      failure="Failed to save."
      otherActions={deletion}
    >
      <Panel title="Question" hint="Orders already placed keep their choices and fees.">
        <Text source="name" label="Name" placeholder="Cut" maxLength={60} validate={isRequired} />
        <RadioButtonGroupInput source="kind" label="Shoppers choose" row={false} choices={KINDS} />
      </Panel>
      <ChoicesInput />
      <ProductsInput />
    </SavingForm>
  );
}

export default function GroupScreen(): ReactElement {
  const { id } = useParams();
  const query = useOptionGroups(id !== 'new');
  const group = query.data?.find((each) => String(each.id) === id);
  return (
    <Screen
      title={id === 'new' ? 'New option group' : (group?.name ?? 'Option group')}
      back={{ to: '/options', label: 'Cuts and options' }}
      width={820}
    >
      {id === 'new' ? (
        <GroupForm />
      ) : (
        <Loaded query={query} failure="Failed to load the option group.">
          {() =>
            group ? <GroupForm key={id} group={group} /> : <Empty title="This group is gone" />
          }
        </Loaded>
      )}
    </Screen>
  );
}
