import { EditorView, highlightActiveLine, highlightActiveLineGutter, placeholder, tooltips } from '@codemirror/view';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { FlowRun } from '../../../main/domain/run.ts';
import { Banner } from '../../components/banner.tsx';
import { CodeEditor } from '../../components/code-editor.tsx';
import { api } from '../../lib/api.ts';
import { useMirror } from '../../state/mirror.ts';
import { useContent } from '../../state/project.ts';
import { useOwnRecording } from '../../state/recording.ts';
import type { Resolution } from '../flow/resolve-variables.ts';
import type { ReadStep } from './analysis.ts';
import { chips } from './chips.ts';
import { completion } from './completion.ts';
import { EditorBar } from './editor-bar.tsx';
import { cursorLineOf, pauseAnchor, resumeLineOf } from './edits.ts';
import { IslandHost, Islands } from './islands.tsx';
import { marksOf, unreadIn } from './line-marks.tsx';
import { breakpoints, draw, type LineMarks, marks } from './marks.ts';
import { RecordingPanel } from './recording-panel.tsx';
import { RowTools } from './row-tools.tsx';
import { rowsOf } from './rows.ts';
import { theme } from './theme.ts';
import { useAnalysis } from './use-analysis.ts';
import { useDemonstration } from './use-demonstration.ts';
import { useEditorLink } from './use-editor-link.ts';
import { useStepRunner } from './use-step-runner.ts';

/** How long after a keystroke its line still counts as being typed on. */
const TYPING_MS = 1200;

const LOOK = [
  theme,
  pauseAnchor,
  tooltips({ position: 'fixed' }),
  EditorView.lineWrapping,
  highlightActiveLine(),
  highlightActiveLineGutter(),
  placeholder('Type a step, such as Tap "Sign in", or press Record and use the app'),
];

interface StepsEditorProps {
  /** Of the flow or taught step. */
  id: string;
  isFlow: boolean;
  value: string;
  onChange(value: string): void;
  /** Keep its identity between renders. */
  variables: Resolution[];
  mayGainVariables: boolean;
  lastRun?: FlowRun;
}

/** Steps as text that is drawn as rows, with how each is read and how it fared. */
export function StepsEditor({
  id,
  isFlow,
  value,
  onChange,
  variables,
  mayGainVariables,
  lastRun,
}: StepsEditorProps): ReactNode {
  const { hooks, taughtSteps } = useContent();
  const editor = useRef<EditorView>(null);
  const [islands] = useState(() => new Islands());
  const [cursorLine, setCursorLine] = useState(1);
  const [resumeLine, setResumeLine] = useState<number>();
  const [stops, setStops] = useState<number[]>();
  const [typed, setTyped] = useState<{ line: number }>();
  const typingLine = typed?.line === cursorLine ? cursorLine : undefined;
  useEffect(() => {
    const timer = setTimeout(() => setTyped(undefined), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const extensions = useMemo(
    () => [
      LOOK,
      marks(isFlow),
      chips({ hooks, variables }),
      completion({ hooks, variables }, taughtSteps),
      EditorView.updateListener.of(({ state, transactions }) => {
        setCursorLine(cursorLineOf(state));
        setResumeLine(resumeLineOf(state));
        setStops(state.field(breakpoints));
        if (transactions.some((each) => each.isUserEvent('input.type') || each.isUserEvent('delete')))
          setTyped({ line: cursorLineOf(state) });
      }),
    ],
    [isFlow, hooks, variables, taughtSteps],
  );

  const names = useMemo(() => variables.map(({ key }) => key), [variables]);
  const analysis = useAnalysis({ text: value, hooks, taughtSteps, variables: names, mayGainVariables });
  const trial = useMirror((mirror) => (mirror.trial?.flowId === id ? mirror.trial : undefined));
  const rows = useMemo(
    () =>
      rowsOf(
        analysis,
        [lastRun, trial].filter((run) => run !== undefined),
      ),
    [analysis, lastRun, trial],
  );

  const runner = useStepRunner(id, value, isFlow);
  const { demonstrated, show } = useDemonstration(runner, resumeLine);
  const recordedLine = useOwnRecording(({ own }) => (own && own.into !== 'demonstration' ? cursorLine : undefined));
  useEditorLink(id, editor, stops, onChange);

  const cursorRow = rows.find(({ line }) => line === cursorLine);
  const hasModel = Boolean(useQuery(api.models.status.queryOptions()).data?.setting);
  const offeredLine = hasModel && unreadIn(cursorRow) ? cursorLine : undefined;
  const onShow = useEffectEvent((step: ReadStep) => show(step));
  useEffect(() => {
    const view = editor.current;
    if (view?.state.doc.toString() !== analysis.text) return;
    const demonstratedLine = demonstrated && resumeLine;
    const circumstances = {
      typingLine,
      resumeLine,
      demonstratedLine,
      hasModel,
      offeredLine,
      onShow: isFlow ? (step: ReadStep) => onShow(step) : undefined,
    };
    const lines: LineMarks[] = rows.map((row) => marksOf(row, circumstances));
    const recording = {
      key: `recording ${demonstrated?.text}`,
      content: <RecordingPanel demonstrated={demonstrated?.text} />,
    };
    if (demonstratedLine) lines.push({ line: demonstratedLine, below: recording });
    if (recordedLine) lines.push({ line: recordedLine, [recordedLine === resumeLine ? 'above' : 'below']: recording });
    draw(view, lines, islands);
    // A panel that opens above the cursor must not push it out of sight.
    if (typingLine) view.dispatch({ scrollIntoView: true });
  }, [rows, analysis, islands, isFlow, typingLine, resumeLine, demonstrated, recordedLine, hasModel, offeredLine]);

  const runningLine = rows.find(({ status }) => status === 'running')?.line;
  const followedLine = runningLine ?? recordedLine ?? resumeLine;
  useEffect(() => {
    const view = editor.current;
    if (!view || !followedLine || followedLine > view.state.doc.lines) return;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(followedLine).from, { yMargin: 150 }) });
  }, [followedLine, demonstrated]);

  const fault = analysis.problems.find(({ line }) => line === undefined);
  return (
    <>
      {fault && <Banner tone="bad">{fault.message}</Banner>}
      <div className="flex min-h-27 flex-col overflow-hidden rounded-lg border">
        <RowTools editor={editor} runner={runner}>
          <CodeEditor
            label="Steps"
            value={value}
            onChange={onChange}
            extensions={extensions}
            viewRef={editor}
            className="flex flex-col text-base"
          />
        </RowTools>
        <EditorBar id={id} editor={editor} row={cursorRow} runner={runner} />
      </div>
      <IslandHost islands={islands} />
    </>
  );
}
