// Rewrites ArkTS's own syntax into calls on the runtime (`__ui`), leaving TypeScript. Lines keep their numbers.
import type TS from 'ohos-typescript';
import { COMPONENTS, decorations, isDecorated, parse, place, ts, uiBody, uiCall, walk } from '../project/syntax.ts';
import type { UiCall } from '../project/syntax.ts';

const STATE_KINDS = ['State', 'Prop', 'Link', 'Provide', 'Consume', 'BuilderParam'];
const STORAGE_KINDS = ['StorageProp', 'StorageLink', 'LocalStorageProp'];
const OTHER_DECORATORS = ['Entry', 'Component', 'Preview', 'Builder', 'Styles', 'Extend', 'Watch', 'Require'];
const KNOWN_DECORATORS = new Set([...STATE_KINDS, ...STORAGE_KINDS, ...OTHER_DECORATORS]);
/** Attributes whose first argument the ArkUI compiler reads as a builder. */
const BUILDER_ATTRIBUTES = new Set(['accessibilityVirtualNode']);

function lacks(node: TS.Node, what: string): never {
  throw new Error(`${place(node)}: the preview lacks ${what}`);
}

function isOwnMember(node: TS.Node): node is TS.PropertyAccessExpression {
  return ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword;
}

class Rewriter {
  private readonly source: TS.SourceFile;
  private readonly edits: { start: number; end: number; text: string }[] = [];
  /** How to call each `@Styles` and `@Extend` of this file, by name. */
  private readonly styles = new Map<string, string>();

  constructor(source: TS.SourceFile) {
    this.source = source;
  }

  rewrite(): string {
    walk(this.source, (node) => {
      if ((ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) && isDecorated(node, 'Styles', 'Extend')) {
        const name = node.name!.getText();
        this.styles.set(name, ts.isMethodDeclaration(node) ? `this.${name}` : name);
        for (const statement of node.body!.statements) this.insert(statement.getStart(), '__ui.chain()');
      }
    });
    walk(this.source, (node) => this.declaration(node));
    let output = '';
    let done = 0;
    for (const { start, end, text } of this.edits.toSorted((a, b) => a.start - b.start)) {
      output += this.source.text.slice(done, start) + text + this.source.text.slice(start, end).replace(/[^\n]/g, '');
      done = Math.max(done, end);
    }
    return output + this.source.text.slice(done);
  }

  private replace(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text });
  }

  private insert(at: number, text: string): void {
    this.replace(at, at, text);
  }

  private declaration(node: TS.Node): void {
    if (ts.isPropertyDeclaration(node) && ts.isStructDeclaration(node.parent)) this.member(node);
    else for (const decorator of ts.getAllDecorators(node)) this.replace(decorator.getStart(), decorator.end, '');
    for (const { name, node: decorator } of decorations(node)) {
      if (!KNOWN_DECORATORS.has(name)) lacks(decorator, `@${name}`);
    }
    if (ts.isStructDeclaration(node)) this.struct(node);
    if (ts.isIdentifier(node) && node.text === '$$this') lacks(node, '$$ binding');
    uiBody(node)?.statements.forEach((statement) => this.statement(statement));
  }

  private struct(node: TS.StructDeclaration): void {
    const name = node.name!;
    this.replace(name.pos - 'struct'.length, name.end, `class ${name.text} extends __ui.Struct`);
    const entry = decorations(node).find((decoration) => decoration.name === 'Entry');
    if (entry) this.insert(node.end, `; export const __page = [${name.text}, ${entry.argument}];`);
  }

  private member(node: TS.PropertyDeclaration): void {
    const all = decorations(node);
    const state = all.find(({ name }) => STATE_KINDS.includes(name) || STORAGE_KINDS.includes(name));
    const name = node.name.getText();
    if (node.modifiers?.some((modifier) => modifier.kind === ts.SyntaxKind.StaticKeyword)) return;
    const watch = all.find((decoration) => decoration.name === 'Watch')?.argument;
    const opening = `__${name} = __ui.member(this, '${name}', '${state?.name ?? 'Plain'}', ${state?.argument}, ${watch}`;
    if (node.initializer) {
      this.replace(node.getStart(), node.initializer.getStart(), `${opening}, () => (`);
      this.replace(node.initializer.end, node.end, '));');
    } else {
      this.replace(node.getStart(), node.end, `${opening});`);
    }
  }

  private statement(node: TS.Node): void {
    if (ts.isBlock(node)) return node.statements.forEach((statement) => this.statement(statement));
    if (ts.isIfStatement(node)) return this.conditional(node);
    const expression = ts.isExpressionStatement(node) ? node.expression : node;
    const call = uiCall(expression) ?? lacks(node, 'this statement in a build or @Builder, as ArkUI does');
    if (call.name === 'ForEach') this.forEach(call);
    else if (ts.isIdentifier(call.head.expression)) this.component(call, expression.end);
    else if (call.attributes.length > 0) lacks(node, 'attributes on a @Builder call, as ArkUI does');
    else this.lazyArgument(call);
    if (ts.isExpressionStatement(node) && node.end === expression.end) this.insert(node.end, ';');
  }

  /** `if (a) {A} else {B}` becomes `__ui.branch(() => { if (a) return [0, () => {A}]; else return [1, () => {B}]; })`. */
  private conditional(node: TS.IfStatement): void {
    this.insert(node.getStart(), '__ui.branch(() => { ');
    let rest: TS.Statement | undefined = node;
    for (let index = 0; rest; index++) {
      const body: TS.Statement = ts.isIfStatement(rest) ? rest.thenStatement : rest;
      this.insert(body.getStart(), `return [${index}, () => {`);
      this.statement(body);
      this.insert(body.end, '}];');
      rest = ts.isIfStatement(rest) ? rest.elseStatement : undefined;
    }
    this.insert(node.end, '});');
  }

  private forEach({ head, attributes }: UiCall): void {
    const [items, row] = head.arguments;
    if (attributes.length > 0 || !row || !ts.isArrowFunction(row)) lacks(head, 'this form of ForEach');
    this.replace(head.getStart(), items.getStart(), '__ui.forEach(() => ');
    this.statement(row.body);
  }

  private component(call: UiCall, end: number): void {
    const { head, name, children, attributes } = call;
    const builtIn = COMPONENTS.includes(name);
    this.replace(head.getStart(), head.arguments.pos, `__ui.node(${builtIn ? `'${name}'` : name}, () => [`);
    if (!builtIn) this.lazyArgument(call);
    if (children) {
      this.replace(head.arguments.end, children.getStart(), '], () => ');
      this.statement(children);
    } else {
      this.replace(head.arguments.end, head.end, '], undefined');
    }
    if (attributes.length > 0) this.insert(head.end, ', () => __ui.chain()');
    attributes.forEach((attribute) => this.attribute(attribute));
    this.insert(end, ')');
  }

  private attribute(call: UiCall['attributes'][number]): void {
    const { name } = call.expression;
    const [first] = call.arguments;
    if (this.styles.has(name.text)) {
      this.replace(name.getStart(), name.end, `__after(${this.styles.get(name.text)}`);
      this.insert(call.end, ')');
    } else if (BUILDER_ATTRIBUTES.has(name.text) && first) {
      if (ts.isCallExpression(first)) this.insert(first.getStart(), '() => ');
      else if (isOwnMember(first)) this.insert(first.end, '.bind(this)');
    }
  }

  /** A lone object literal is passed by reference, to a struct and to a builder alike. */
  private lazyArgument({ head }: UiCall): void {
    const [literal] = head.arguments;
    if (head.arguments.length !== 1 || !ts.isObjectLiteralExpression(literal)) return;
    const links: string[] = [];
    this.insert(literal.getStart(), '__ui.lazy(');
    for (const property of literal.properties) {
      if (ts.isShorthandPropertyAssignment(property)) {
        this.insert(property.end, `: () => ${property.name.text}`);
        continue;
      }
      if (!ts.isPropertyAssignment(property)) lacks(property, 'this kind of parameter');
      const value = property.initializer;
      const dollar = ts.isIdentifier(value) ? /^\$(\w+)$/.exec(value.text)?.[1] : undefined;
      const member = isOwnMember(value) ? value.name.text : dollar;
      if (member) links.push(`${property.name.getText()}: [this, '${member}']`);
      this.insert(value.getStart(), '() => (');
      if (dollar) this.replace(value.getStart(), value.end, `this.${dollar}`);
      this.insert(value.end, ')');
    }
    this.insert(literal.end, `, {${links.join(', ')}})`);
  }
}

export function transform(file: string, text: string): string {
  const source = parse(file, text);
  const [problem] = (source as TS.SourceFile & { parseDiagnostics: TS.DiagnosticWithLocation[] }).parseDiagnostics;
  if (problem) {
    const line = source.getLineAndCharacterOfPosition(problem.start).line + 1;
    throw new Error(`${file}:${line}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`);
  }
  return new Rewriter(source).rewrite();
}
