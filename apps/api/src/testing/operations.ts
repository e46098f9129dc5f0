import description from '../../openapi.json';

/** Every operation in openapi.json, which CI holds to the routes themselves. */
export const OPERATIONS = Object.entries(description.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
  })),
);

export const COMPONENTS = description.components.schemas;
