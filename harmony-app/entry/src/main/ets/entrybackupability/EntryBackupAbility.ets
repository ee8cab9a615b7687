import { BackupExtensionAbility } from '@kit.CoreFileKit';

/** Opts in to system backup. The saves are whole files at every moment, so nothing needs preparing. */
export default class EntryBackupAbility extends BackupExtensionAbility {}
