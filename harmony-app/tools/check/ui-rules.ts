// ArkUI's own rules, which the type checker knows nothing of.
import type TS from 'ohos-typescript';
import { COMPONENTS, decorations, isDecorated, ts, uiBody, type UiCall, uiCall, walk } from '../project/syntax.ts';
import { type Problem, problemIn } from './problem.ts';

const CHILDLESS = 'Blank Divider Image LoadingProgress PasteButton Progress Slider Span TextArea TextInput'.split(' ');
const SINGLE_CHILD = 'Badge Button GridCol GridItem ListItem Scroll TabContent'.split(' ');
const PARENTS: Record<string, string[]> = {
  Blank: ['Row', 'Column', 'Flex'],
  GridCol: ['GridRow'],
  GridItem: ['Grid'],
  ListItem: ['List', 'ListItemGroup'],
  TabContent: ['Tabs'],
};
const NEED_A_VALUE = ['State', 'Provide', 'StorageProp', 'StorageLink', 'LocalStorageProp', 'LocalStorageLink'];
const TAKE_NO_VALUE = ['Link', 'Consume', 'ObjectLink'];
const LOOPS = ['ForEach', 'LazyForEach'];

/** The most components that a statement can make side by side. */
function mostChildren(node: TS.Node | undefined): number {
  if (!node) return 0;
  if (ts.isBlock(node)) return node.statements.reduce((count, statement) => count + mostChildren(statement), 0);
  if (ts.isIfStatement(node)) return Math.max(mostChildren(node.thenStatement), mostChildren(node.elseStatement));
  return ts.isExpressionStatement(node) && LOOPS.includes(uiCall(node.expression)?.name ?? '') ? Infinity : 1;
}

class UiRules {
  readonly problems: Problem[] = [];
  private readonly checker: TS.TypeChecker;

  constructor(checker: TS.TypeChecker) {
    this.checker = checker;
  }

  visit(node: TS.Node): void {
    const body = uiBody(node);
    if (body) this.statement(body);
    if (ts.isStructDeclaration(node)) this.struct(node);
  }

  private refuse(node: TS.Node, message: string): void {
    this.problems.push(problemIn(node, message));
  }

  private declarationOf({ head }: UiCall): TS.Declaration | undefined {
    const symbol = this.checker.getSymbolAtLocation(head.expression);
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isAlias ? this.checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
  }

  private statement(node: TS.Node, parent?: string): void {
    if (ts.isBlock(node)) return node.statements.forEach((statement) => this.statement(statement, parent));
    if (ts.isIfStatement(node)) {
      this.statement(node.thenStatement, parent);
      return node.elseStatement && this.statement(node.elseStatement, parent);
    }
    const call = uiCall(ts.isExpressionStatement(node) ? node.expression : node);
    if (call && LOOPS.includes(call.name)) {
      const row = call.head.arguments[1];
      return row && ts.isArrowFunction(row) ? this.statement(row.body, parent) : undefined;
    }
    if (call && COMPONENTS.includes(call.name)) return this.builtIn(call, parent);
    const declaration = call && this.declarationOf(call);
    if (declaration && ts.isStructDeclaration(declaration)) return this.custom(call, declaration);
    if (!declaration || !isDecorated(declaration, 'Builder', 'LocalBuilder', 'BuilderParam')) {
      this.refuse(node, 'Only components, builders, if and ForEach may stand in a build or @Builder');
    }
  }

  private builtIn({ head, name, children }: UiCall, parent?: string): void {
    const count = mostChildren(children);
    if (CHILDLESS.includes(name) && count > 0) this.refuse(head, `${name} takes no children`);
    if (SINGLE_CHILD.includes(name) && count > 1) this.refuse(head, `${name} takes only one child`);
    if (parent && PARENTS[name] && !PARENTS[name].includes(parent)) {
      this.refuse(head, `${name} must be inside ${PARENTS[name].join(' or ')}`);
    }
    if (children) this.statement(children, name);
  }

  private custom({ head, name, children }: UiCall, struct: TS.StructDeclaration): void {
    const [literal] = head.arguments;
    const given = literal && ts.isObjectLiteralExpression(literal) ? literal.properties : [];
    for (const member of struct.members.filter(ts.isPropertyDeclaration)) {
      const field = member.name.getText();
      const passed = given.some((property) => property.name?.getText() === field);
      if (!passed && isDecorated(member, 'Link', 'ObjectLink', 'Require'))
        this.refuse(head, `${name} needs "${field}"`);
      const isPrivate = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private;
      if (passed && (isPrivate || decorations(member).some((each) => /Storage|Consume/.test(each.name)))) {
        this.refuse(head, `"${field}" of ${name} cannot be set by its parent`);
      }
    }
    if (children) this.statement(children);
  }

  private struct(node: TS.StructDeclaration): void {
    if (!isDecorated(node, 'Component', 'Entry', 'CustomDialog')) this.refuse(node.name!, 'A struct needs @Component');
    const methods = node.members.filter(ts.isMethodDeclaration);
    const build = methods.find(({ name }) => name.getText() === 'build');
    if (!build) this.refuse(node.name!, 'A component needs a build method');
    else if (build.body!.statements.length > 1) this.refuse(build, 'A build method has only one root');
    for (const member of node.members.filter(ts.isPropertyDeclaration)) {
      for (const { name, argument } of decorations(member)) {
        if (NEED_A_VALUE.includes(name) && !member.initializer) this.refuse(member, `@${name} needs an initial value`);
        if (TAKE_NO_VALUE.includes(name) && member.initializer) this.refuse(member, `@${name} takes no initial value`);
        if (name === 'Watch' && !methods.some((method) => method.name.getText() === argument?.slice(1, -1))) {
          this.refuse(member, `@Watch names no method: ${argument}`);
        }
      }
    }
  }
}

export function checkUiRules(program: TS.Program, sources: TS.SourceFile[]): Problem[] {
  const rules = new UiRules(program.getTypeChecker());
  for (const source of sources) walk(source, (node) => rules.visit(node));
  return rules.problems;
}
