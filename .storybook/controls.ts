import { isValidElement } from 'react';
import type { Args, ArgsEnhancer, ArgTypesEnhancer } from 'storybook/internal/types';

// Storybook edits an object as JSON. Here each value inside one is a control of its own, named by
// its path, such as "product price".

const CONTROLS: Partial<Record<string, 'text' | 'number' | 'boolean'>> = {
  string: 'text',
  number: 'number',
  boolean: 'boolean',
};

function isData(value: unknown): value is Args {
  return Array.isArray(value) || (value?.constructor === Object && !isValidElement(value));
}

function leavesOf(value: unknown, path: string): [string, unknown][] {
  if (!isData(value)) return CONTROLS[typeof value] ? [[path, value]] : [];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path} ${key}`));
}

function flatArgs(args: Args): Args {
  return Object.fromEntries(Object.entries(args).flatMap(([name, value]) => leavesOf(value, name)));
}

export const addFlatArgs: ArgsEnhancer = ({ initialArgs }) => flatArgs(initialArgs);

export const plainControls: ArgTypesEnhancer = ({ argTypes, initialArgs }) => {
  const flat = flatArgs(initialArgs);
  const names = new Set([initialArgs, argTypes, flat].flatMap(Object.keys));
  return Object.fromEntries(
    [...names].map((name) => {
      const known = argTypes[name] ?? { name };
      if (known.options || known.type?.name === 'enum') return [name, known];
      const type = CONTROLS[typeof flat[name]] ?? CONTROLS[known.type?.name ?? ''];
      const table = name.includes(' ') ? { category: name.split(' ')[0] } : known.table;
      return [name, { ...known, table, control: type ? { type } : { disable: true } }];
    }),
  );
};

/** The args as the component takes them, with what the controls have changed. */
export function nested(args: Args): Args {
  function fill(value: unknown, path: string): unknown {
    if (!isData(value)) return path in args ? args[path] : value;
    if (Array.isArray(value)) return value.map((inner, index) => fill(inner, `${path} ${index}`));
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, fill(inner, `${path} ${key}`)]),
    );
  }
  const names = Object.keys(args).filter((name) => !name.includes(' '));
  return Object.fromEntries(names.map((name) => [name, fill(args[name], name)]));
}
