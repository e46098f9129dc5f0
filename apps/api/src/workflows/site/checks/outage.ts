import { MessengerFailure } from '../../../modules/messages';
import { CourierSilence } from '../../../modules/shipping';
import { codeOf } from '../../../platform/db';
import { isOutageStatus, ServiceFailure } from '../../../platform/errors';
import { BucketOutage } from '../../../platform/storage';

/** Node's, `fetch`'s and nodemailer's codes for a connection that was never made, or was lost. */
const NO_CONNECTION =
  /^(ECONN\w+|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|ETIMEDOUT|EDNS|UND_ERR_(SOCKET|\w+_TIMEOUT))$/;

/** Whether a service was down, busy or out of reach, rather than refusing the shop's settings. */
export function isOutage(error: unknown): boolean {
  if (error instanceof BucketOutage || error instanceof CourierSilence) return true;
  if (error instanceof MessengerFailure) return ['busy', 'unanswered'].includes(error.kind);
  // The sign-in library gives the answer itself as a cause.
  if (error instanceof ServiceFailure || error instanceof Response)
    return isOutageStatus(error.status);
  if (!(error instanceof Error)) return false;
  // In SMTP, 4xx means "try again later".
  if ('responseCode' in error) return String(error.responseCode).startsWith('4');
  // nodemailer files a refused connection and a bad certificate under one code.
  if ('syscall' in error && error.syscall === 'connect') return true;
  return (
    error.name === 'TimeoutError' || NO_CONNECTION.test(codeOf(error)) || isOutage(error.cause)
  );
}
