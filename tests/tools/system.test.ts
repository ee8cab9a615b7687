// The Ability's life cycle, the widget, Preferences, and Previewer conditions.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { launch } from '../support/index.ts';
import { fixture, PAGE, widget } from './fixture.ts';

const INDEX = `
import { preferences } from '@kit.ArkData';
import core from 'libgamecore.so';
@Entry @Component struct Index {
  @StorageProp('life') life: string = 'no ability';
  @State answer: string = '';
  context = this.getUIContext().getHostContext();
  count(): string {
    const store = preferences.getPreferencesSync(this.context, { name: 'counts' });
    const counts = ['flushed', 'unflushed'].map((key: string) => store.getSync(key, 0) + 1);
    store.putSync('flushed', counts[0]);
    store.flushSync();
    store.putSync('unflushed', counts[1]);
    return counts.join();
  }
  aboutToAppear() { this.answer = this.context ? this.count() : core.open('no context') }
  build() { Column() { Text(this.life.trim()).id('life'); Text(this.answer).id('answer') } }
}`;

const CARD = `
@Entry(new LocalStorage()) @Component struct Card {
  @LocalStorageProp('dimension') dimension: string = '';
  build() {
    Text(typeof this.dimension + this.dimension).width('100%').height('100%')
      .onClick(() => postCardAction(this, { action: 'router', abilityName: 'EntryAbility', params: { from: this.dimension } }))
  }
}`;

const FORM = `
import { formBindingData, FormExtensionAbility, formInfo } from '@kit.FormKit';
export default class Form extends FormExtensionAbility {
  onAddForm(want) { return formBindingData.createFormBindingData({ dimension: want.parameters[formInfo.FormParam.DIMENSION_KEY] }) }
}`;

const FILES = {
  ...widget(CARD, FORM),
  [PAGE]: INDEX,
  'entry/src/mock/mock-config.json5': { 'libgamecore.so': { source: 'src/mock/Mock.ets' } },
  'entry/src/mock/Mock.ets': `export default { open: (text: string) => 'mock: ' + text };`,
};

test('a widget opens the app cold, then warm, and only flushed Preferences last', async (t) => {
  const app = await launch(t, { project: fixture(t, FILES), home: true, previewer: false });
  assert.deepEqual(
    [await app.text('widget-2x2'), await app.text('widget-2x4'), await app.has('life')],
    ['string2', 'string3', false],
  );
  await app.tap('widget-2x2');
  await app.goHome();
  await app.tap('widget-2x4');
  assert.equal(await app.text('life'), 'create:{"from":"2"} foreground background want:{"from":"3"} foreground');
  await app.restart();
  assert.deepEqual([await app.text('life'), await app.text('answer')], ['create:undefined foreground', '2,1']);
});

test('Previewer conditions have the mock, and no Ability, context, bars or files', async (t) => {
  const app = await launch(t, { project: fixture(t, FILES), previewer: true });
  assert.deepEqual([await app.text('life'), await app.text('answer')], ['no ability', 'mock: no context']);
  assert.equal(await app.has('preview-status-bar'), false);
  assert.deepEqual(readdirSync(app.data), []);
});
