// Formats ArkTS with the formatter of its own compiler. Prettier can't parse `struct` or ArkUI's blocks.
import { ETS_OPTIONS, parse, ts, walk } from '../project/syntax.ts';

const FILE = 'source.ets';
const SETTINGS = {
  ...ts.getDefaultFormatCodeSettings('\n'),
  indentSize: 2,
  tabSize: 2,
  insertSpaceAfterOpeningAndBeforeClosingEmptyBraces: false,
};

/** Sets the indentation and the spaces. Line breaks stay where they are. */
export function format(text: string): string {
  return alignArkUi(formatAsTypeScript(text));
}

/** As DevEco Studio has it, a container's attributes line up with its closing brace, and `struct` with its decorator. */
function alignArkUi(text: string): string {
  const source = parse(FILE, text);
  const lines = text.split('\n');
  const lineOf = (position: number): number => source.getLineAndCharacterOfPosition(position).line;
  walk(source, (node) => {
    if (ts.isEtsComponentExpression(node) && node.body !== undefined) {
      const statement = ts.findAncestor(node, ts.isExpressionStatement) ?? node;
      for (let line = lineOf(node.end) + 1; line <= lineOf(statement.end); line++) {
        lines[line] = lines[line].replace(/^ {2}/, '');
      }
    } else if (ts.isStructDeclaration(node) && node.name !== undefined) {
      const line = lineOf(node.name.end);
      lines[line] = lines[line].trimStart();
    }
  });
  return lines.join('\n');
}

function formatAsTypeScript(text: string): string {
  const service = ts.createLanguageService(
    {
      getCompilationSettings: () => ({ ets: ETS_OPTIONS }),
      getScriptFileNames: () => [FILE],
      getScriptVersion: () => '',
      getScriptSnapshot: () => ts.ScriptSnapshot.fromString(text),
      getCurrentDirectory: () => '',
      getDefaultLibFileName: () => '',
      readFile: () => undefined,
      fileExists: () => false,
    },
    undefined,
    ts.LanguageServiceMode.Syntactic,
  );
  return service
    .getFormattingEditsForDocument(FILE, SETTINGS)
    .reduceRight(
      (all, { span, newText }) => all.slice(0, span.start) + newText + all.slice(span.start + span.length),
      text,
    );
}
