// What would be stale on a device is stale in the preview, and what would refresh does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from '../support/index.ts';
import { fixture, PAGE } from './fixture.ts';

const SOURCE = `
class Inner { deep: number = 0 }
class Outer { shallow: number = 0; inner: Inner = new Inner() }
interface Count { count: number }

@Builder function shared($$: Count) { Text('' + $$.count).id('global') }
@Extend(Text) function sized(size: number) { .fontSize(size) }

@Component struct Child {
  plain: number = -1;
  @State own: number = -1;
  @Prop @Watch('changed') copy: number;
  @Prop object: Outer;
  @Link linked: number;
  @State changes: number = 0;
  @BuilderParam content: () => void;
  changed() { this.changes++ }
  build() {
    Column() {
      Text([this.plain, this.own, this.copy, this.linked, this.changes].join()).id('child')
      Text('' + this.object.shallow).id('child-object').onClick(() => { this.object.shallow = 50 })
      Button('link').id('link').onClick(() => { this.linked += 10 })
      this.content()
    }
  }
}

@Entry @Component struct Index {
  @State count: number = 0;
  @State outer: Outer = new Outer();
  @State rows: string[] = ['a1', 'a2', 'b1'];
  unobserved: number = 0;
  @Builder byValue(count: number) { Text('' + count).id('by-value') }
  @Builder byReference(given: Count) { Text('' + given.count).id('by-reference') }
  build() {
    Column() {
      Button('count').id('count').onClick(() => { this.count++; this.unobserved++ })
      Button('deep').id('deep').onClick(() => { this.outer.inner.deep++ })
      Button('shallow').id('shallow').onClick(() => { this.outer.shallow++ })
      Button('rows').id('change-rows').onClick(() => { this.rows[0] = 'a3'; this.rows.push('c1') })
      Text(this.outer.shallow + ',' + this.outer.inner.deep).id('outer').sized(12)
      Text('' + this.unobserved).id('unobserved')
      this.byValue(this.count)
      this.byReference({ count: this.count })
      shared({ count: this.count })
      if (this.count === 0) { Text('none').id('branch') } else if (this.count === 1) Text('one').id('branch')
      Row() { ForEach(this.rows, (row: string) => Text(row), (row: string) => row[0]) }.id('rows')
      Child({ plain: this.count, own: this.count, copy: this.count, object: this.outer, linked: $count }) {
        Text('' + this.count).id('slot')
      }
    }
  }
}`;

test('state', async (t) => {
  const app = await launch(t, { project: fixture(t, { [PAGE]: SOURCE }), previewer: false });
  const texts = (...ids: string[]): Promise<string[]> => Promise.all(ids.map((id) => app.text(id)));

  await t.test('a builder refreshes what it got by reference, never what it got by value', async () => {
    await app.tap('count');
    assert.deepEqual(await texts('by-value', 'by-reference', 'global', 'slot'), ['0', '1', '1', '1']);
  });

  await t.test('an undecorated member refreshes nothing, and `if` follows its condition', async () => {
    assert.deepEqual(await texts('unobserved', 'branch'), ['0', 'one']);
  });

  await t.test('only @Prop and @Link follow the parent, and @Link writes back', async () => {
    assert.equal(await app.text('child'), '0,0,1,1,1');
    await app.tap('link');
    assert.deepEqual(await texts('child', 'by-reference'), ['0,0,11,11,2', '11']);
    assert.equal(await app.has('branch'), false);
  });

  await t.test('@State sees the first level only', async () => {
    await app.tap('deep');
    assert.equal(await app.text('outer'), '0,0');
    await app.tap('shallow');
    assert.deepEqual(await texts('outer', 'child-object'), ['1,1', '1']);
  });

  await t.test('@Prop is a copy', async () => {
    await app.tap('child-object');
    assert.deepEqual(await texts('outer', 'child-object'), ['1,1', '50']);
  });

  await t.test('ForEach drops a repeated key, and keeps a row stale while its key is unchanged', async () => {
    assert.equal(await app.text('rows'), 'a1\nb1');
    await app.tap('change-rows');
    assert.equal(await app.text('rows'), 'a1\nb1\nc1');
  });
});
