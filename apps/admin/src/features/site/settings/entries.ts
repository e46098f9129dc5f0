import { msg } from '@pallu/messages';
import {
  IconBell,
  IconBrandWhatsapp,
  IconFileText,
  IconLanguage,
  IconMailExclamation,
  IconPlugConnected,
} from '@tabler/icons-react';
import { paths } from '../../../data/paths';
import { useMay } from '../../../data/session';
import { type Section, SECTIONS } from './sections';

export type Entry = Omit<Section, 'groups'> & { to: string };

const ENTRIES: Entry[] = [
  ...Object.entries(SECTIONS).map(([name, section]) => ({
    ...section,
    to: paths.settingsSection(name),
  })),
  {
    to: `${paths.look}?part=pages`,
    title: msg('Pages'),
    summary: msg('About, returns, shipping, terms and privacy'),
    icon: IconFileText,
  },
  {
    to: paths.languages,
    title: msg('Languages and messages'),
    summary: msg('Hindi, Tamil, Telugu, and your own words in messages'),
    icon: IconLanguage,
  },
  {
    to: paths.whatsApp,
    title: 'WhatsApp',
    summary: msg('What shoppers are told, by your tap or automatically'),
    icon: IconBrandWhatsapp,
    tucked: 'whatsApp',
  },
  {
    to: paths.alerts,
    title: msg('Alerts'),
    summary: msg('Get order alerts when the back office is closed'),
    icon: IconBell,
  },
  {
    to: paths.mail,
    title: msg('Failed mail'),
    summary: msg('Mail that could not be sent'),
    icon: IconMailExclamation,
    tucked: true,
  },
];

const CONNECTIONS: Entry = {
  to: paths.connections,
  title: msg('Connections'),
  summary: msg('Razorpay, mail, WhatsApp, Shiprocket and backups'),
  icon: IconPlugConnected,
  tucked: 'connections',
};

/** The pages of Settings that the signed-in role may open. */
export function useSettingsEntries(): Entry[] {
  return useMay('team') ? [...ENTRIES, CONNECTIONS] : ENTRIES;
}
