import { changedFields } from '@asswad/browser';
import type { Category } from '@asswad/sdk';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useController } from 'react-hook-form';
import { categoryNamed, useCategories } from '../../entities/category/categories.ts';
import { Slug } from '../../entities/product/Slug.tsx';
import { Text } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PictureInput, type ChosenPicture } from '../../ui/PictureInput.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Choice } from '../../ui/Choice.tsx';

interface Values {
  name: string;
  title: string;
  /** An id, or empty at the top. */
  parent: string;
  picture: ChosenPicture;
}

const toBody = ({ picture, parent, ...texts }: Values): object => ({
  ...texts,
  parent: Number(parent) || null,
  image: picture.file ?? picture.preview,
});

function ParentInput({
  others,
  category,
}: {
  others: Category[];
  category?: Category;
}): ReactElement {
  const { ref, ...field } = useController<Values, 'parent'>({ name: 'parent' }).field;
  const tops = others.filter(({ parent }) => parent === null);
  const hasChildren = others.some(({ parent }) => parent !== null && parent === category?.id);
  return (
    <Choice
      {...field}
      inputRef={ref}
      label="Inside"
      disabled={hasChildren}
      helperText={
        hasChildren
          ? 'It has categories inside it, so it stays at the top.'
          : 'Such as Goat inside Meat. There are two levels.'
      }
      options={[
        ['', 'No other category'],
        ...tops.map(({ id, name }) => [String(id), name] as const),
      ]}
    />
  );
}

export function CategoryForm({
  category,
  onDone,
}: {
  category: Category | undefined;
  onDone: () => void;
}): ReactElement {
  const dataProvider = useDataProvider();
  const { name = '', title = '', image = null, parent = null } = category ?? {};

  const others = useCategories().data?.filter(({ id }) => id !== category?.id) ?? [];
  function checkName(typed: string, values: Values): string | undefined {
    if (!typed.trim()) return 'Name is required';
    const inside = Number(values.parent) || null;
    const siblings = others.filter((other) => other.parent === inside);
    return (typed !== name || inside !== parent) && categoryNamed(siblings, typed)
      ? 'A category has this name already.'
      : undefined;
  }

  async function save(typed: Values, earlier: Values[]): Promise<string> {
    const data = toBody(typed);
    if (category) {
      const change = changedFields(data, ...earlier.map(toBody));
      await dataProvider.update('categories', {
        id: category.id,
        data: change,
        previousData: { id: category.id },
      });
    } else await dataProvider.create('categories', { data });
    onDone();
    return `Category "${typed.name.trim()}" ${category ? 'updated' : 'added'}.`;
  }

  return (
    <Panel title={category ? 'Edit Category' : 'Create New Category'}>
      <SavingForm<Values>
        values={{ name, title, parent: String(parent ?? ''), picture: { preview: image } }}
        save={save}
        failure="Failed to save the category."
        submitLabel={category ? 'Update Category' : 'Add Category'}
        otherActions={category && <Button onClick={onDone}>Cancel</Button>}
      >
        <Text
          source="name"
          label="Name"
          maxLength={200}
          isRequired
          validate={checkName}
          autoFocus={Boolean(category)}
        />
        <Slug of="category" id={category?.id} />
        <Text
          source="title"
          label="Title (optional)"
          maxLength={200}
          helperText="A line under the name, in the shop."
        />
        <ParentInput others={others} category={category} />
        <PictureInput noun="Image" />
      </SavingForm>
    </Panel>
  );
}
