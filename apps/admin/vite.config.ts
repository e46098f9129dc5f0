import { spaConfig } from '@pallu/tooling/vite';

export default spaConfig('admin');
