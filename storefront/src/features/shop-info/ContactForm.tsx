import { unwrap } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { failureText, shop } from '../../lib/api.ts';
import {
  emailError,
  firstMessages,
  required,
  useDraft,
  useForm,
  type Errors,
} from '../../lib/form.ts';
import { fullNameOf } from '../../lib/format.ts';
import { useSession } from '../../stores/session.ts';
import { Button } from '../../ui/Button.tsx';
import { EMAIL_INPUT, Field, PHONE_INPUT } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import styles from './ShopInfo.module.css';

type Values = Record<'name' | 'email' | 'phone' | 'message', string>;

function check({ name, email, message }: Values): Errors<Values> {
  return {
    name: required(name, 'Name is required'),
    email: emailError(email),
    message: required(message, 'Message is required'),
  };
}

export function ContactForm(): ReactElement {
  const user = useSession((session) => session.user);
  const known = {
    name: user ? fullNameOf(user) : '',
    email: user?.email ?? '',
    phone: user?.phone_number ?? '',
    message: '',
  };
  const { values, change, discard } = useDraft<Values>('contact_form', known);
  const form = useForm(values, change);
  const [isSending, setSending] = useState(false);
  const [outcome, setOutcome] = useState<{ tone: 'success' | 'error'; text: string }>();

  async function send(element: HTMLFormElement): Promise<void> {
    setSending(true);
    setOutcome(undefined);
    try {
      await unwrap(shop().guest.POST('/contact/', { body: values }));
      discard();
      setOutcome({
        tone: 'success',
        text: `Thank you. We have your message, and will answer at ${values.email}.`,
      });
    } catch (error) {
      if (!form.reject(element, firstMessages(error)))
        setOutcome({ tone: 'error', text: failureText(error) });
    }
    setSending(false);
  }

  return (
    <form noValidate className={styles.form} onSubmit={form.submit(check, send)}>
      <Field
        label="Your Name"
        required
        autoComplete="name"
        maxLength={200}
        {...form.field('name')}
      />
      <Field label="Email Address" required {...EMAIL_INPUT} {...form.field('email')} />
      <Field label="Phone Number" {...PHONE_INPUT} {...form.field('phone')} />
      <Field label="Your Message" required rows={6} {...form.field('message')} />
      {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
      <Button wide type="submit" disabled={isSending}>
        Send Message
      </Button>
    </form>
  );
}
