import { Button, Textarea, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { EmailField, FormError, PhoneField, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { Link } from 'react-router-dom';
import { contactSeller } from '../../data/content';
import { paths } from '../../data/paths';
import { useSession } from '../../data/session';
import { checkEmail, checkPhone } from '../../data/validation';

export function ContactForm(): ReactElement {
  const { user } = useSession();
  const form = useForm({ name: '', email: '', phone: '', message: '' });
  // Who is there is known only once the browser has taken the page over.
  const fillBlanks = useEffectEvent(() => {
    if (!user) return;
    form.set(({ name, email, phone }) => ({
      name: name || user.name,
      email: email || user.email,
      phone: phone || user.phone,
    }));
  });
  useEffect(() => fillBlanks(), [user?._id]);
  const { mutateAsync, data: receipt } = useMutation({
    mutationFn: contactSeller,
    onSuccess: () => form.set({ message: '' }),
  });
  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({
          name: checkFilled(values.name, msg('name')),
          email: checkEmail(values.email),
          phone: values.phone && checkPhone(values.phone),
          message: checkFilled(values.message, msg('message')),
        }),
        save: mutateAsync,
      })}
    >
      <TextInput label={t('Name')} autoComplete="name" aria-required {...form.field('name')} />
      <EmailField {...form.field('email')} />
      <PhoneField label={t('Phone (optional)')} {...form.field('phone')} />
      <Textarea label={t('Message')} rows={6} aria-required {...form.field('message')} />
      <FormError message={form.failure} />
      {receipt && (
        <p role="status" className="notice">
          {receipt.message}{' '}
          <Link to={`${paths.ticket}?token=${receipt.token}`}>
            {t('See your message and our answer')}
          </Link>
        </p>
      )}
      <Button type="submit" loading={form.saving}>
        {t('Send Message')}
      </Button>
    </form>
  );
}
