// What a form's own check and the server must say alike.

export const INVALID_EMAIL = 'Please enter a valid email address.';
export const INVALID_PHONE = 'Please enter a 10-digit mobile number.';
export const INVALID_PINCODE = 'Please enter a valid 6-digit PIN code.';
export const INVALID_STATE = 'Please choose a state or union territory of India.';
export const INCOMPLETE_CATEGORY = 'Category name and image are required';
export const PART_OF_A_PIECE = 'Stock must be a whole number of pieces.';
export const NOTHING_TO_SEND_BACK = 'Please choose what to send back.';
export const UNEXPLAINED = 'Something went wrong. Please try again.';

/** `owner` is the product or add-on that asks for it. */
export function askFor(field: string, owner?: string): string {
  return `Please fill in the ${field} field${owner ? ` for ${owner}` : ''}.`;
}

export function checkFilled(typed: string, field: string): string | undefined {
  return typed.trim() ? undefined : askFor(field);
}
