// `npm run preview`
import { parseArgs } from 'node:util';
import { startPreview } from './server.ts';

const USAGE = 'Usage: npm run preview -- (--library PATH | --previewer) --data DIR [--port N]';

try {
  const { library, data, port, previewer } = parseArgs({
    options: {
      library: { type: 'string' },
      data: { type: 'string' },
      port: { type: 'string', default: '0' },
      previewer: { type: 'boolean' },
    },
  }).values;
  if (!data || !(library || previewer) || !/^\d+$/.test(port)) throw new Error(USAGE);
  const { url } = await startPreview({ library, data, previewer, port: Number(port) });
  console.log(`Open ${url} to play. Ctrl+C stops the preview.`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === 'EADDRINUSE' ? 'That port is taken: choose another with --port.' : message);
  process.exitCode = 1;
}
