import { useDebouncedCallback } from '@mantine/hooks';
import type { Look, LookDraft } from '@pallu/sdk';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useUnsavedWork } from '../../../components/unsaved-work';
import { discardLook, publishLook, readLookDraft, saveLook } from '../../../data/look';

const PAUSE = 500;

export interface Editing {
  look: Look;
  change: (changes: Partial<Look>) => void;
  /** Turns the preview to a page of the shop, or to a section of its home page. */
  show: (path: string, section?: string) => void;
}

type Step = 'save' | 'publish' | 'discard' | 'take theirs' | 'keep mine';

interface LookDraftState extends Omit<Editing, 'show'> {
  unsaved: boolean;
  unpublished: boolean;
  error: Error | null;
  busyWith: Step | undefined;
  run: (step: Step) => void;
}

/** The look as it is edited. It is saved as the draft after each pause, one call at a time. */
export function useLookDraft(opened: LookDraft): LookDraftState {
  const [saved, setSaved] = useState(opened);
  const [edited, setEdited] = useState<Look>();
  // What the calls in the queue go by, since they start after later edits and earlier answers.
  const latest = useRef<{ saved: LookDraft; edited?: Look }>({ saved: opened });
  // Every part that was changed here, so that keeping them undoes nobody's work on the others.
  const mine = useRef<Partial<Look>>({});
  useUnsavedWork(edited !== undefined);

  function edit(look: Look | undefined): void {
    latest.current.edited = look;
    setEdited(look);
  }

  function adopt(answer: LookDraft): void {
    latest.current.saved = answer;
    setSaved(answer);
  }

  async function perform(step: Step): Promise<void> {
    if (step === 'take theirs' || step === 'keep mine') {
      adopt(await readLookDraft());
      edit(step === 'keep mine' ? { ...latest.current.saved.look, ...mine.current } : undefined);
    }
    if (step === 'discard') {
      adopt(await discardLook(latest.current.saved.version));
      edit(undefined);
    }
    const sent = latest.current.edited;
    if (sent) adopt(await saveLook(latest.current.saved.version, sent));
    if (latest.current.edited === sent) edit(undefined);
    if (step === 'publish') {
      adopt(await publishLook(latest.current.saved.version));
      toast.success('Published. Shoppers see it now.');
    }
    if (step !== 'save' && step !== 'keep mine' && !latest.current.edited) mine.current = {};
  }

  const { mutate, error, isPending, variables } = useMutation({
    scope: { id: 'look' },
    mutationFn: perform,
  });
  const saveSoon = useDebouncedCallback(() => mutate('save'), PAUSE);

  return {
    look: edited ?? saved.look,
    change(changes) {
      Object.assign(mine.current, changes);
      edit({ ...(latest.current.edited ?? latest.current.saved.look), ...changes });
      saveSoon();
    },
    unsaved: edited !== undefined,
    unpublished: saved.unpublished || edited !== undefined,
    error,
    busyWith: isPending ? variables : undefined,
    run(step) {
      saveSoon.cancel();
      mutate(step);
    },
  };
}
