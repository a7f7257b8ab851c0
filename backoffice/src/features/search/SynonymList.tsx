import { pageRange, type Page, type Schemas } from '@asswad/sdk';
import Add from '@mui/icons-material/Add';
import DeleteOutline from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Chip, IconButton } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { DeleteDialog } from '../../ui/DeleteDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Empty } from '../../ui/States.tsx';
import { PanelRows } from './PanelRows.tsx';
import { SynonymsDialog } from './SynonymsDialog.tsx';
import { api } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';

type Group = Schemas['Synonyms'];

const formatGroup = ({ words }: Group): string => words.join(', ');

export function SynonymList(): ReactElement {
  const [typed, setTyped] = useState('');
  const q = useDebouncedValue(typed.trim());
  const [editing, setEditing] = useState<Group>();
  const [deleting, setDeleting] = useState<Group>();

  function fetchPage(page: number, perPage: number): Promise<Page<Group>> {
    const query = { range: pageRange(page, perPage), filter: { q } };
    return api.page('/product/synonyms/', { query });
  }
  const add = (
    <DialogButton
      variant="contained"
      startIcon={<Add />}
      opens={(close) => <SynonymsDialog onClose={close} />}
    >
      Add synonyms
    </DialogButton>
  );
  return (
    <Panel title="Synonyms" hint="Each word of a group finds what the others find." action={add}>
      <TextBox type="search" label="Search synonyms" value={typed} onChange={setTyped} />
      <PanelRows
        noun="groups"
        perPage={10}
        q={q}
        fetchPage={fetchPage}
        empty={<Empty title={q ? 'No synonyms match' : 'No synonyms yet'} />}
      >
        {(group) => (
          <>
            <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
              {group.words.map((word) => (
                <Chip key={word} size="small" label={word} dir="auto" />
              ))}
            </Box>
            <IconButton aria-label={`Edit ${formatGroup(group)}`} onClick={() => setEditing(group)}>
              <EditOutlined />
            </IconButton>
            <IconButton
              edge="end"
              aria-label={`Delete ${formatGroup(group)}`}
              onClick={() => setDeleting(group)}
            >
              <DeleteOutline />
            </IconButton>
          </>
        )}
      </PanelRows>
      {editing && <SynonymsDialog group={editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <DeleteDialog
          resource="synonyms"
          id={deleting.id}
          name="these synonyms"
          failure="Failed to delete the synonyms."
          onClose={() => setDeleting(undefined)}
        >
          <span>
            “<bdi>{formatGroup(deleting)}</bdi>” will no longer find each other.
          </span>
        </DeleteDialog>
      )}
    </Panel>
  );
}
