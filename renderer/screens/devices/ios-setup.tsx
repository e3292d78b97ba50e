import { useMutation } from '@tanstack/react-query';
import { Download, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IosStatus } from '../../../main/app/simulators.ts';
import { Button } from '../../components/button.tsx';
import { askForName } from '../../components/name-prompt.tsx';
import { Section } from '../../components/page.tsx';
import { client } from '../../lib/api.ts';
import { refreshDevices } from './job.ts';

function askForSimulator(): void {
  askForName({
    title: 'New simulator',
    description: 'An iPhone on the newest iOS that Xcode has. Each session on it starts with clean app data.',
    action: 'Create simulator',
    placeholder: 'Checkout tests',
    onNamed: (name) => client.devices.createSimulator.mutate({ name }).then(refreshDevices),
  });
}

export function IosSetup({ status: { problem, hasAgent } }: { status: IosStatus }): ReactNode {
  const setUp = useMutation({ mutationFn: () => client.devices.setUpIos.mutate().finally(refreshDevices) });
  const state = hasAgent
    ? 'Simulators are ready to use, with no network.'
    : 'Setting up downloads Appium’s XCUITest driver (21 MB) and builds its WebDriverAgent with Xcode, which takes a minute or two.';
  const action =
    hasAgent && !setUp.isPending ? (
      <Button icon={Plus} onClick={askForSimulator}>
        New simulator
      </Button>
    ) : (
      <Button icon={Download} busy={setUp.isPending} onClick={() => setUp.mutate()}>
        Set up iOS
      </Button>
    );
  return <Section title="iOS simulators" hint={problem ?? state} actions={!problem && action} />;
}
