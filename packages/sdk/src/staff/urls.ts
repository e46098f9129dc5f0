import { Resource } from '../transport';

/** URLs that other services and browsers call, for pasting into their settings. */
export class Urls extends Resource {
  /** For Razorpay's webhook settings. */
  razorpayWebhook(): string {
    return this.http.url('/api/webhooks/razorpay');
  }

  /** For the Meta app's webhook settings. It is verified by GET, and called by POST. */
  whatsAppWebhook(): string {
    return this.http.url('/api/webhooks/whatsapp');
  }

  /** For Shiprocket's webhook settings. */
  courierWebhook(): string {
    return this.http.url('/api/webhooks/courier');
  }

  /** Where Razorpay sends a browser that has paid. */
  razorpayReturn(): string {
    return this.http.url('/api/payments/razorpay/return');
  }

  /** The redirect URL to give the OpenID Connect provider. */
  ssoCallback(): string {
    return this.http.url('/api/auth/sso/callback');
  }

  /** The catalogue feed for Google Merchant Center. */
  googleFeed(): string {
    return this.http.url('/api/feeds/google.xml');
  }

  /** The catalogue feed for Meta's Commerce Manager. */
  metaFeed(): string {
    return this.http.url('/api/feeds/meta.csv');
  }

  /** A stored picture or video, by its file name. */
  media(name: string): string {
    return this.http.url('/media/{name}', { path: { name } });
  }
}
