// Written from openapi.json by `npm run generate`. Do not edit.

import type { components } from './api';

export type AddOn = components['schemas']['AddOn'];
export type AddOnChoice = components['schemas']['AddOnChoice'];
export type Announcement = components['schemas']['Announcement'];
export type Banner = components['schemas']['Banner'];
export type BulkChanges = components['schemas']['BulkChanges'];
export type CartItem = components['schemas']['CartItem'];
export type CartLine = components['schemas']['CartLine'];
export type CartReply = components['schemas']['CartReply'];
export type Category = components['schemas']['Category'];
export type ErrorBody = components['schemas']['ErrorBody'];
export type ExchangeRates = components['schemas']['ExchangeRates'];
export type Message = components['schemas']['Message'];
export type NewAddOn = components['schemas']['NewAddOn'];
export type NewAddress = components['schemas']['NewAddress'];
export type NewProduct = components['schemas']['NewProduct'];
export type NewSale = components['schemas']['NewSale'];
export type Product = components['schemas']['Product'];
export type ProductChanges = components['schemas']['ProductChanges'];
export type Review = components['schemas']['Review'];
export type Sale = components['schemas']['Sale'];
export type SavedAddress = components['schemas']['SavedAddress'];
export type Settings = components['schemas']['Settings'];
export type SettingsChanges = components['schemas']['SettingsChanges'];
export type ShopProfile = components['schemas']['ShopProfile'];
export type StockMovement = components['schemas']['StockMovement'];
export type Subscriber = components['schemas']['Subscriber'];
export type Ticket = components['schemas']['Ticket'];
export type Upload = components['schemas']['Upload'];
export type User = components['schemas']['User'];
export type Variant = components['schemas']['Variant'];
export type VariantChanges = components['schemas']['VariantChanges'];
export type WishlistReply = components['schemas']['WishlistReply'];
