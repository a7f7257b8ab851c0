// The generated types, with short names for the most used records. Nothing here exists at run time.
import type { components } from './schema.ts';

export type { components, operations, paths } from './schema.ts';
export type Schemas = components['schemas'];

export type Attribute = Schemas['Attribute'];
export type Category = Schemas['Category'];
export type Conflict = Schemas['Conflict'];
export type FieldErrors = Schemas['FieldErrors'];
export type NewOrder = Schemas['NewOrder'];
export type Order = Schemas['Order'];
export type OrderItem = Schemas['OrderItem'];
export type OrderStatus = Schemas['OrderStatus'];
export type Product = Schemas['Product'];
export type ProductImage = Schemas['Image'];
export type Quote = Schemas['Quote'];
export type Settings = Schemas['Settings'];
export type User = Schemas['User'];
