import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { decodeText } from '../../../main/domain/decode-text.ts';
import { counted } from '../../../main/domain/format.ts';
import { FormDialog } from '../../components/dialog.tsx';
import { DropZone } from '../../components/drop-zone.tsx';
import { Field, TextArea } from '../../components/form.tsx';
import { client, showError } from '../../lib/api.ts';

const MAX_BYTES = 1024 * 1024;

export function ImportDialog({ environmentId, onClose }: { environmentId: string; onClose(): void }): ReactNode {
  const [text, setText] = useState('');
  const read = (file: File): void => {
    if (file.size > MAX_BYTES) showError(`${file.name} is too large to be a .env file.`);
    else
      file
        .arrayBuffer()
        .then((bytes) => setText(decodeText(new Uint8Array(bytes), file.name)))
        .catch(showError);
  };
  const submit = async (): Promise<void> => {
    const imported = await client.environments.import.mutate({ id: environmentId, text });
    toast(`Imported ${counted(imported.length, 'variable')}`);
  };
  return (
    <FormDialog
      title="Import a .env file"
      description="A name that is already here gets the new value. A name with TOKEN, PASSWORD, SECRET or API_KEY in it becomes a secret."
      action="Import"
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Variables">
        <TextArea
          required
          spellCheck={false}
          placeholder="API_URL=http://localhost:3000"
          value={text}
          onChange={(event) => setText(event.target.value)}
          className="max-h-60 min-h-24 font-mono text-xs"
        />
      </Field>
      <DropZone onFile={read}>Drop a .env file here</DropZone>
    </FormDialog>
  );
}
