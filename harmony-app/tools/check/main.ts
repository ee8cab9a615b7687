// `npm run check:arkts`
import { Project } from '../project/project.ts';
import { check } from './check.ts';

try {
  const { files, problems } = check(new Project(), process.cwd());
  for (const problem of problems) console.error(problem);
  console.log(`ArkTS check: ${problems.length} problems in ${files} files.`);
  if (problems.length > 0 || files === 0) process.exitCode = 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
