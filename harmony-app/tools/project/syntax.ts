// Parses ArkTS with the platform's fork of TypeScript, and names the parts of its UI syntax.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type TS from 'ohos-typescript';

const require = createRequire(import.meta.url);

// `import` would have Node scan all ten megabytes of the compiler for its exports first.
export const ts: typeof TS = require('ohos-typescript');

/** The API 13 declarations. */
export const SDK: string = path.join(import.meta.dirname, '../../../node_modules/@arkts/declarations/dist');

export const COMPONENT_DECLARATIONS: string[] = readdirSync(path.join(SDK, 'component'))
  .filter((name) => name !== 'index-full.d.ts')
  .map((name) => path.join(SDK, 'component', name));

export const COMPONENTS: string[] = COMPONENT_DECLARATIONS.flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/^declare const (\w+)Instance\b/gm)].map((match) => match[1]),
).filter((name) => name !== 'Common');

export const ETS_OPTIONS: TS.EtsOptions = {
  render: { method: ['build', 'pageTransition'], decorator: ['Builder', 'LocalBuilder'] },
  components: COMPONENTS,
  libs: [],
  extend: {
    decorator: ['Extend', 'AnimatableExtend'],
    components: COMPONENTS.map((name) => ({ name, type: `${name}Attribute`, instance: `${name}Instance` })),
  },
  styles: {
    decorator: 'Styles',
    component: { name: 'Common', type: 'T', instance: 'CommonInstance' },
    property: 'stateStyles',
  },
  concurrent: { decorator: 'Concurrent' },
  customComponent: 'CustomComponent',
  propertyDecorators: ['Link', 'Prop', 'ObjectLink', 'Consume'].map((name) => ({ name, needInitialization: false })),
  emitDecorators: [],
  syntaxComponents: {
    paramsUICallback: ['ForEach', 'LazyForEach'],
    attrUICallback: [{ name: 'Repeat', attributes: ['each', 'template'] }],
  },
};

export function parse(file: string, text: string): TS.SourceFile {
  return ts.createSourceFile(file, text, ts.ScriptTarget.ES2021, true, ts.ScriptKind.ETS, { ets: ETS_OPTIONS });
}

export function walk(node: TS.Node, visit: (node: TS.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

export interface Decoration {
  name: string;
  /** The first argument's source text. */
  argument?: string;
  node: TS.Decorator;
}

export function decorations(node: TS.Node): Decoration[] {
  return ts.getAllDecorators(node).map((decorator) => {
    const { expression } = decorator;
    return ts.isCallExpression(expression)
      ? { name: expression.expression.getText(), argument: expression.arguments[0]?.getText(), node: decorator }
      : { name: expression.getText(), node: decorator };
  });
}

export function isDecorated(node: TS.Node, ...names: string[]): boolean {
  return decorations(node).some(({ name }) => names.includes(name));
}

/** The body of a `build` method or a `@Builder`; nothing for any other node. */
export function uiBody(node: TS.Node): TS.Block | undefined {
  if (!ts.isMethodDeclaration(node) && !ts.isFunctionDeclaration(node)) return undefined;
  const isBuild = ts.isStructDeclaration(node.parent) && node.name?.getText() === 'build';
  return isBuild || isDecorated(node, 'Builder') ? node.body : undefined;
}

/** `Head(arguments) { children }.first(…).second(…)` */
export interface UiCall {
  head: TS.CallExpression | TS.EtsComponentExpression;
  name: string;
  children?: TS.Block;
  attributes: (TS.CallExpression & { expression: TS.PropertyAccessExpression })[];
}

export function uiCall(expression: TS.Node): UiCall | undefined {
  if (ts.isEtsComponentExpression(expression)) {
    return { head: expression, name: expression.expression.getText(), children: expression.body, attributes: [] };
  }
  if (!ts.isCallExpression(expression)) return undefined;
  const callee = expression.expression;
  const inner = ts.isPropertyAccessExpression(callee) ? uiCall(callee.expression) : undefined;
  if (!inner) return { head: expression, name: callee.getText(), attributes: [] };
  return { ...inner, attributes: [...inner.attributes, expression as UiCall['attributes'][number]] };
}

/** `file:line:column` */
export function place(node: TS.Node): string {
  const source = node.getSourceFile();
  const { line, character } = source.getLineAndCharacterOfPosition(node.getStart());
  return `${source.fileName}:${line + 1}:${character + 1}`;
}
