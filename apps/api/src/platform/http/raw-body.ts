import type { Api } from './server';

/** For routes whose body is a `Buffer`, because a signature is over the very bytes that were sent. */
export function withRawBody(app: Api, mount: (scope: Api) => void): void {
  void app.register((scope: Api, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
      parsed(null, body),
    );
    mount(scope);
    done();
  });
}
