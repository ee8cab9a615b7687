import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format } from '../../harmony-app/tools/format/format.ts';

const TIDY = `@Component
struct Card {
  build() {
    Column({ space: 2 }) {
      Row() {
        Text('a  b')
          .fontSize(1 + 2)
      }
      .onClick(() => {
        this.press();
      })
    }
    .width('100%')
  }
}
`;

test('ArkTS is laid out as DevEco Studio does it, and tidy code is left alone', () => {
  const untidy = TIDY.replace(/^ +/gm, '').replace('1 + 2', '1+2').replace('{ space: 2 }', '{space:2}');
  assert.equal(format(untidy), TIDY);
  assert.equal(format(TIDY), TIDY);
});
