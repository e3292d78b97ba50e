import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatBytes } from '../../../main/domain/format.ts';
import { Button } from '../../components/button.tsx';
import { Setting } from '../../components/form.tsx';
import { Code } from '../../components/page.tsx';
import { Select } from '../../components/picker.tsx';
import { Progress } from '../../components/progress.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { TabBody } from '../../components/tabs.tsx';
import { act, api, client } from '../../lib/api.ts';
import { runCommand } from '../../state/commands.ts';
import { setPreferences, usePreferences } from '../../state/preferences.ts';
import { PolicySetting } from '../cache/policy-setting.tsx';

const THEMES = { system: 'System', light: 'Light', dark: 'Dark' };
const CAPS = [0.25, 0.5, 1, 2, 5, 10, 50].map((gigabytes) => gigabytes * 1024 ** 3);

export function GeneralSettings(): ReactNode {
  const theme = usePreferences((preferences) => preferences.theme) ?? 'system';
  const { bytes, maxBytes, home } = useSuspenseQuery(api.settings.storage.queryOptions()).data;
  const caps = CAPS.map((cap) => ({
    id: String(cap),
    label: formatBytes(cap),
    current: cap === maxBytes,
    run: () => void act(client.settings.setStorageCap.mutate({ maxBytes: cap })),
  }));
  return (
    <TabBody>
      <Setting label="Theme">
        <Segmented
          label="Theme"
          value={theme}
          options={THEMES}
          onChange={(chosen) => setPreferences({ theme: chosen })}
        />
      </Setting>
      <Setting label="Keyboard shortcuts" hint="Press ? on any screen to see those that work there.">
        <Button onClick={() => runCommand('shortcuts')}>Show shortcuts</Button>
      </Setting>
      <PolicySetting />
      <div className="flex flex-col gap-3">
        <Setting
          label="Room for screenshots and logs"
          hint="Past this, those of the oldest passing runs are removed first. Verdicts and steps always stay."
        >
          <Select label="Storage limit" choices={caps} placeholder={formatBytes(maxBytes)} />
        </Setting>
        <Progress label="Storage used" share={bytes / maxBytes} />
        <p className="text-muted">
          {formatBytes(bytes)} used. All data is in <Code>{home}</Code>.
        </p>
      </div>
    </TabBody>
  );
}
