import { useMutation } from '@tanstack/react-query';
import { Download, PackageOpen, PackagePlus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AndroidStatus, SetupPlan } from '../../../main/app/emulators.ts';
import { formatBytes } from '../../../main/domain/format.ts';
import { Banner } from '../../components/banner.tsx';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/dialog.tsx';
import { MoreMenu } from '../../components/menu.tsx';
import { askForName } from '../../components/name-prompt.tsx';
import { JobStatus } from '../../components/job-status.tsx';
import { Section } from '../../components/page.tsx';
import { askForPath } from '../../components/path-prompt.tsx';
import { api, client } from '../../lib/api.ts';
import { openDialog } from '../../state/dialogs.ts';
import { androidJob, refreshDevices, startJob } from './job.ts';

const READY = 'The Android emulator is ready';

function createEmulator(): void {
  askForName({
    title: 'New emulator',
    description: 'Each emulator can run one flow at a time.',
    action: 'Create emulator',
    placeholder: 'pixel',
    onNamed: (name) => client.devices.create.mutate({ name }).then(refreshDevices),
  });
}

function importBundle(): void {
  askForPath({
    kind: 'bundle',
    title: 'Import an offline bundle',
    description: 'A bundle holds the emulator and its image, as exported on another machine of this kind.',
    action: 'Import',
    onChosen: (path) => startJob(READY, (observer) => client.devices.importBundle.subscribe({ path }, observer)),
  });
}

function exportBundle(): void {
  askForPath({
    kind: 'folder',
    title: 'Export an offline bundle',
    description: 'It is written to this folder as emulator-bundle.zip, for a machine with no network.',
    action: 'Export',
    onChosen: (folder) =>
      startJob('The bundle is written', (observer) =>
        client.devices.exportBundle.subscribe({ path: `${folder}/emulator-bundle.zip` }, observer),
      ),
  });
}

export function AndroidSetup({ status: { images, accelerationProblem } }: { status: AndroidStatus }): ReactNode {
  const working = androidJob.useStatus(({ running }) => running !== undefined);
  const plan = useMutation(
    api.devices.planSetup.mutationOptions({
      onSuccess: (data) => openDialog((close) => <PlanDialog plan={data} onClose={close} />),
    }),
  );
  const [image] = images;
  return (
    <Section
      title="Android emulators"
      hint={
        image
          ? `New emulators are made from the API ${image.apiLevel} image.`
          : 'Tapdeck can download an emulator of its own. It needs no Android Studio and no Java.'
      }
      actions={
        !working && (
          <>
            {image ? (
              <Button icon={Plus} onClick={createEmulator}>
                New emulator
              </Button>
            ) : (
              <Button variant="primary" icon={Download} busy={plan.isPending} onClick={() => plan.mutate()}>
                Set up an emulator
              </Button>
            )}
            <MoreMenu
              label="Offline bundles"
              items={[
                { label: 'Import an offline bundle', icon: PackageOpen, run: importBundle },
                image ? { label: 'Export an offline bundle', icon: PackagePlus, run: exportBundle } : false,
              ]}
            />
          </>
        )
      }
    >
      {accelerationProblem && <Banner tone="warn">{accelerationProblem}</Banner>}
      <JobStatus job={androidJob} />
    </Section>
  );
}

function PlanDialog({
  plan: { packages, downloadBytes, licences },
  onClose,
}: {
  plan: SetupPlan;
  onClose(): void;
}): ReactNode {
  const acceptedLicences = licences.map(({ id }) => id);
  return (
    <FormDialog
      wide
      title="Set up an Android emulator"
      description={
        downloadBytes > 0
          ? `This downloads ${formatBytes(downloadBytes)} from Google, once. An interrupted download carries on where it stopped.`
          : 'Nothing needs to be downloaded.'
      }
      action={licences.length > 0 ? 'Accept and set up' : 'Set up'}
      onSubmit={async () =>
        startJob(READY, (observer) => client.devices.setUp.subscribe({ acceptedLicences }, observer))
      }
      onClose={onClose}
    >
      <ul className="rows empty:hidden">
        {packages.map(({ folder, title, size }) => (
          <li key={folder} className="flex justify-between px-3 py-1.5">
            {title}
            <span className="text-muted">{formatBytes(size)}</span>
          </li>
        ))}
      </ul>
      {licences.map(({ id, text }) => (
        <section
          key={id}
          aria-label={`Licence ${id}`}
          tabIndex={0}
          className="max-h-48 overflow-y-auto rounded-lg border bg-sunken p-3 text-xs whitespace-pre-wrap"
        >
          {text}
        </section>
      ))}
    </FormDialog>
  );
}
