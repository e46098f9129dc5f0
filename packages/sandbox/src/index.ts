export { startCloudinary, type Cloudinary } from './cloudinary/cloudinary';
export { startInbox, type Inbox, type Mail } from './inbox/inbox';
export { startOidcProvider, type OidcProvider } from './oidc/provider';
export { startPushService, type PushService } from './push/push';
export { startRates, type Rates } from './rates/rates';
export { startRazorpay, type Razorpay } from './razorpay/gateway';
export { startShiprocket, type Shiprocket } from './shiprocket/shiprocket';
export { startWhatsApp, type WhatsApp } from './whatsapp/whatsapp';
