import { z } from 'zod';
import { GraphError, type ChatMessage } from './account';

const VARIABLE = /\{\{(\w+)\}\}/g;
const LONGEST_BODY = 1024;

const templateSchema = z.object({
  name: z.string().regex(/^[a-z\d_]{1,512}$/),
  language: z.string(),
  category: z.enum(['UTILITY', 'MARKETING', 'AUTHENTICATION']),
  parameter_format: z.enum(['named', 'positional']).optional(),
  message_send_ttl_seconds: z.int().min(30).max(43_200).optional(),
  components: z.array(
    z.object({
      type: z.enum(['BODY', 'FOOTER', 'BUTTONS']),
      text: z.string().max(LONGEST_BODY).optional(),
      example: z
        .object({
          body_text_named_params: z.array(
            z.object({ param_name: z.string(), example: z.string() }),
          ),
        })
        .optional(),
      buttons: z
        .array(z.object({ type: z.string(), text: z.string().max(25).optional() }))
        .optional(),
    }),
  ),
});

export interface Template {
  name: string;
  language: string;
  category: string;
  status: string;
  rejected_reason: string;
  /** Without it, a message waits 30 days for a phone that is off. */
  ttl?: number;
  body: string;
  buttons: string[];
}

export const templateUseSchema = z.object({
  name: z.string(),
  language: z.object({ code: z.string() }),
  components: z.array(
    z.object({
      type: z.enum(['body', 'button']),
      sub_type: z.enum(['url', 'quick_reply']).optional(),
      index: z.string().optional(),
      parameters: z.array(
        z.object({ parameter_name: z.string(), text: z.string(), payload: z.string() }).partial(),
      ),
    }),
  ),
});

export function badTemplate(reason: string): GraphError {
  return new GraphError(100, 'Invalid parameter', reason);
}

export function readTemplate(input: unknown, status: string): Template {
  const {
    name,
    language,
    category,
    components,
    parameter_format,
    message_send_ttl_seconds: ttl,
  } = templateSchema.parse(input);
  const head = { name, language, category, status, ttl, rejected_reason: 'NONE' };
  const body = components.find(({ type }) => type === 'BODY');
  if (category === 'AUTHENTICATION') {
    if (body?.text) throw badTemplate('The wording of a code is fixed');
    return { ...head, body: '{{1}} is your verification code. Do not share it.', buttons: [] };
  }
  const text = body?.text ?? '';
  if (/^\{\{|\}\}\W*$/.test(text)) throw badTemplate('A variable cannot start or end the body');
  const examples = parameter_format === 'named' ? body?.example?.body_text_named_params : [];
  for (const [, variable] of text.matchAll(VARIABLE)) {
    if (!examples?.some(({ param_name }) => param_name === variable))
      throw badTemplate(`The variable ${variable ?? ''} has no example`);
  }
  const buttons = components.flatMap((each) => each.buttons ?? []).map((each) => each.text ?? '');
  // One that names no order is approved, but as marketing.
  const isVague = !text.includes('{{order}}');
  return { ...head, category: isVague ? 'MARKETING' : category, body: text, buttons };
}

export function fillIn(
  templates: Template[],
  { name, language, components }: z.output<typeof templateUseSchema>,
): Pick<ChatMessage, 'text' | 'buttons' | 'template'> {
  const template = templates.find((each) => each.name === name && each.language === language.code);
  if (template?.status === 'PAUSED') throw new GraphError(132_015, 'Template is paused');
  if (template?.status !== 'APPROVED') throw new GraphError(132_001, 'Template does not exist');
  const values = components.find(({ type }) => type === 'body')?.parameters ?? [];
  const buttonAt = (index: number, kind: string): (typeof values)[number] | undefined =>
    components.find((each) => each.sub_type === kind && each.index === String(index))
      ?.parameters[0];

  const text = template.body.replace(VARIABLE, (_whole, variable: string) => {
    const value = values.find(
      (each, index) => (each.parameter_name ?? String(index + 1)) === variable,
    )?.text;
    if (!value) throw new GraphError(132_000, `The parameter ${variable} is missing`);
    if (/[\n\t]| {5}/.test(value))
      throw new GraphError(100, 'A parameter cannot have new lines or tabs');
    return value;
  });
  if (text.length > LONGEST_BODY) throw new GraphError(132_005, 'The filled text is too long');
  if (template.category === 'AUTHENTICATION' && buttonAt(0, 'url')?.text !== values[0]?.text)
    throw new GraphError(131_008, "The code's button needs its parameter");
  const buttons = template.buttons.map((label, index) => {
    return { label, payload: buttonAt(index, 'quick_reply')?.payload ?? label };
  });
  return { text, buttons, template: name };
}
