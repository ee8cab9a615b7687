import { BackupExtensionAbility } from '@kit.CoreFileKit';

/**
 * Opts in to system backup. The saves are whole files at every moment, so nothing needs preparing.
 * `backup_config.json` leaves out the list of cards, whose ids mean nothing on another phone.
 */
export default class EntryBackupAbility extends BackupExtensionAbility {}
