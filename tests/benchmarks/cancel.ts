// How soon a level 8 search ends once the app is hidden, and how much memory the searches took.
import { setTimeout as sleep } from 'node:timers/promises';
import { dice, ENVIRONMENT, loadLibrary, Shell } from '../support/shell.ts';

const CANCELS = 30;
const shell = new Shell(loadLibrary());
const roll = dice(1);
const before = process.memoryUsage.rss();
const delays: number[] = [];

await shell.act({ tab: 'gomoku' });
while (delays.length < CANCELS) {
  const choices = ['new', 'with-computer', 'level-8', 'you-black', 'start'];
  await shell.act(...choices.map((id) => ({ press: `gomoku-${id}` })));
  // The first replies come quickly, from among several good moves.
  await shell.act({ tap: [7, 7] }, { tap: [2, 7] });
  if (shell.send({ tap: [5 + roll(5), 5 + roll(5)] }).error) continue;
  for (let again = 0; again < 10; again++) {
    let ended = 0;
    const search = shell.library.work(String(shell.jobs.pop())).then(() => (ended = performance.now()));
    await sleep(10 + roll(300));
    const asked = performance.now();
    shell.send({ environment: { ...ENVIRONMENT, visible: false } });
    if ((await search) > asked) delays.push(ended - asked);
    shell.send({ environment: ENVIRONMENT });
  }
}
const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
console.log(`slowest of ${delays.length} cancels: ${Math.max(...delays).toFixed(1)} ms`);
console.log(`peak memory above the idle process: ${megabytes.toFixed(0)} MB`);
