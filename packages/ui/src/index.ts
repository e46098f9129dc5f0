export { toast } from 'react-hot-toast/headless';

export {
  type AddressValues,
  addressValuesOf,
  BLANK_ADDRESS,
  destinationOf,
  phoneBeside,
  toAddress,
} from './components/address-fields/address-values';
export { AddressFields } from './components/address-fields/AddressFields';
export { CountryField, countryOptions } from './components/address-fields/CountryField';
export {
  BusinessFields,
  type BusinessValues,
  businessValuesOf,
  checkBusiness,
  NO_BUSINESS,
  soundGstin,
} from './components/business-fields/BusinessFields';
export { InvoiceFields } from './components/business-fields/InvoiceFields';
export { AnnouncementBar } from './components/announcement-bar/AnnouncementBar';
export { BarChart } from './components/bar-chart/BarChart';
export { Carousel } from './components/carousel/Carousel';
export { PauseButton } from './components/carousel/PauseButton';
export { Choice } from './components/choice/Choice';
export { RadioChoices } from './components/choice/RadioChoices';
export { Countdown } from './components/countdown/Countdown';
export { DeliveryTerms } from './components/delivery-terms/DeliveryTerms';
export { EmailField } from './components/email-field/EmailField';
export { Facts } from './components/facts/Facts';
export { FilterSheet } from './components/filter-sheet/lazy';
export { Gallery } from './components/gallery/Gallery';
export { IconButton } from './components/icon-button/IconButton';
export { LanguageLinks } from './components/language-links/LanguageLinks';
export { LineItem } from './components/line-item/LineItem';
export { OptionPicker } from './components/option-picker/OptionPicker';
export { OrderSummary } from './components/order-summary/OrderSummary';
export { Pagination } from './components/pagination/Pagination';
export { PasswordField } from './components/password-field/PasswordField';
export { PhoneField } from './components/phone-field/PhoneField';
export { Picture } from './components/picture/Picture';
export { Price } from './components/price/Price';
export { PriceField } from './components/price-field/PriceField';
export { ProductCard } from './components/product-card/ProductCard';
export { ProductGrid, ProductGridSkeleton } from './components/product-card/ProductGrid';
export { PromoVideo } from './components/promo-video/PromoVideo';
export { QuantityStepper } from './components/quantity-stepper/QuantityStepper';
export { hasRefusedLength } from './components/quantity-stepper/refused-length';
export { RatingStars } from './components/rating-stars/RatingStars';
export { ReturnRequestView } from './components/return-request/ReturnRequestView';
export { RichText } from './components/rich-text/RichText';
export { SizeTable } from './components/size-table/SizeTable';
export { ScrollRow } from './components/scroll-row/ScrollRow';
export { EmptyState, ErrorState, FormError, LoadingState } from './components/states/States';
export { Steps } from './components/steps/Steps';
export { Swatches } from './components/swatches/Swatches';
export { Tabs } from './components/tabs/Tabs';
export { StockTag } from './components/tag/StockTag';
export { Tag, type Tone } from './components/tag/Tag';
export { TempleBorder } from './components/temple-border/TempleBorder';
export { WishFields } from './components/wish-fields/WishFields';
export type { Faults } from './hooks/form-faults';
export { type FieldProps, type Form, type Submission, useForm } from './hooks/use-form';
export { useHydrated } from './hooks/use-hydrated';
export { usePaused } from './hooks/use-paused';
export { useOverlay } from './hooks/use-overlay';
export { useRotation } from './hooks/use-rotation';
export { useSwipe } from './hooks/use-swipe';
export { BenefitStrip } from './components/benefit-strip/BenefitStrip';
export * from './icons';
export { ThemeProvider, ThemeStyles } from './theme/ThemeProvider';
