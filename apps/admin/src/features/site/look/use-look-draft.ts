import { t } from '@pallu/messages';
import type { Look, LookDraft } from '@pallu/sdk';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useUnsavedWork } from '../../../components/unsaved-work';
import { useAutosave } from '../../../components/use-autosave';
import { messageOf } from '../../../data/errors';
import { discardLook, publishLook, readLookDraft, saveLook } from '../../../data/look';

export interface Editing {
  look: Look;
  change: (changes: Partial<Look>) => void;
  /** Turns the preview to a page of the shop, or to a section of its home page. */
  show: (path: string, section?: string) => void;
}

interface LookDraftState extends Omit<Editing, 'show'> {
  unsaved: boolean;
  unpublished: boolean;
  failure: string | undefined;
  publishing: boolean;
  save: () => void;
  publish: () => void;
  discard: () => void;
}

/** The look as it is edited, which saves itself as the draft. */
export function useLookDraft(opened: LookDraft): LookDraftState {
  const version = useRef(opened.version);
  const [unpublished, setUnpublished] = useState(opened.unpublished);

  async function lookOf(answer: Promise<LookDraft>): Promise<Look> {
    const draft = await answer;
    version.current = draft.version;
    setUnpublished(draft.unpublished);
    return draft.look;
  }

  const { value, seen, edit, flush, exchange, failure } = useAutosave(
    { value: opened.look, seen: opened.look },
    (look, base) => lookOf(saveLook(look, base)),
  );
  const unsaved = value !== seen;
  useUnsavedWork(unsaved);

  /** These act on the whole draft, so she is first shown what someone else has added to it. */
  async function finish(step: typeof publishLook): Promise<void> {
    try {
      await exchange(() => lookOf(step(version.current)));
    } catch (error) {
      await exchange((look, base) =>
        lookOf(look === base ? readLookDraft() : saveLook(look, base)),
      );
      throw error;
    }
  }

  const { mutate, error, variables, isPending, reset } = useMutation({
    async mutationFn(step: 'save' | 'publish' | 'discard') {
      if (step === 'discard') return finish(discardLook);
      await flush();
      if (step === 'save') return;
      await finish(publishLook);
      toast.success(t('Published. Shoppers see it now.'));
    },
  });

  return {
    look: value,
    change(changes) {
      if (error) reset();
      edit(() => changes);
    },
    unsaved,
    unpublished: unpublished || unsaved,
    failure: failure ?? (error ? messageOf(error) : undefined),
    publishing: isPending && variables === 'publish',
    save: () => mutate('save'),
    publish: () => mutate('publish'),
    discard: () => mutate('discard'),
  };
}
