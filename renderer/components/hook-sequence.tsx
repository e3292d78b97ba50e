import { ArrowLeft, ArrowRight, ChevronRight, Pencil, Plus, Smartphone, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { HookPlace } from '../../main/app/hooks.ts';
import { BUILT_IN_HOOKS, findHook } from '../../main/domain/project.ts';
import { HOOK_KINDS } from '../lib/hook-kinds.ts';
import { moved } from '../lib/sortable.ts';
import { useContent } from '../state/project.ts';
import { Button } from './button.tsx';
import { Chip } from './chip.tsx';
import { Menu } from './menu.tsx';
import { Picker } from './picker.tsx';

interface HookSequenceProps extends HookPlace {
  slugs: string[];
  onChange(slugs: string[]): void;
}

/** The setup or teardown hooks of a flow or a suite, in the order in which they run. */
export function HookSequence({ ownerId, position, slugs, onChange }: HookSequenceProps): ReactNode {
  const { hooks } = useContent();
  const move = (from: number, to: number): void => onChange(moved(slugs, from, to));
  const title = position === 'setup' ? 'Setup' : 'Teardown';
  const attached = slugs.map((slug) => ({ slug, hook: findHook(hooks, slug) }));
  // The app starts at the first launch configuration, or else after the last setup hook.
  const launchIndex = attached.findIndex(({ hook }) => hook?.kind === 'launch_args');
  const startsAfter = position === 'teardown' ? undefined : launchIndex < 0 ? slugs.length - 1 : launchIndex;
  const fitting =
    position === 'setup' ? [...hooks, ...BUILT_IN_HOOKS] : hooks.filter(({ kind }) => kind !== 'launch_args');
  const offered = fitting.filter(({ slug }) => !slugs.includes(slug));

  return (
    <div role="group" aria-label={`${title} hooks`} className="flex shrink-0 items-start gap-2">
      <span className="w-16 shrink-0 leading-7 text-muted">{title}</span>
      <ol className="flex min-w-0 flex-wrap items-center gap-x-1">
        {attached.map(({ slug, hook }, index) => (
          <Fragment key={`${index} ${slug}`}>
            <li className="flex h-7 items-center gap-1">
              {index > 0 && <ChevronRight className="size-3 text-faint" />}
              <Menu
                items={[
                  hook && !hook.leases
                    ? { label: 'Edit hook', icon: Pencil, run: () => navigate(`/hooks/${hook.id}`) }
                    : false,
                  index > 0 && { label: 'Run earlier', icon: ArrowLeft, run: () => move(index, index - 1) },
                  index < slugs.length - 1 && {
                    label: 'Run later',
                    icon: ArrowRight,
                    run: () => move(index, index + 1),
                  },
                  { label: 'Remove', icon: X, run: () => onChange(slugs.toSpliced(index, 1)) },
                ]}
              >
                <button type="button" className="flex rounded hover:brightness-95">
                  <Chip tone={hook ? 'hook' : 'bad'} className="h-6 px-2">
                    {hook?.name ?? `${slug} (missing)`}
                  </Chip>
                </button>
              </Menu>
            </li>
            {index === startsAfter && (
              <li className="flex h-7 items-center gap-1 text-xs text-muted">
                {launchIndex < 0 && <ChevronRight className="size-3 text-faint" />}
                <Smartphone className="size-3.5" />
                app starts here
              </li>
            )}
          </Fragment>
        ))}
        <li>
          <Picker
            label={`Add a ${position} hook`}
            choices={[
              ...offered.map((hook) => ({
                id: hook.id,
                label: hook.name,
                detail: hook.leases ? 'Built in' : HOOK_KINDS[hook.kind],
                run: () => onChange([...slugs, hook.slug]),
              })),
              {
                id: 'hooks',
                label: 'Write a new hook…',
                run: () => navigate('/hooks/new', { state: { ownerId, position } }),
              },
            ]}
          >
            <Button variant="ghost" icon={Plus} aria-label={`Add a ${position} hook`} className="px-1.5! font-normal">
              Add
            </Button>
          </Picker>
        </li>
      </ol>
    </div>
  );
}
