import {
  type Body,
  newIdempotencyKey,
  type OrderDetail,
  type Page,
  type Quote,
  type Reply,
  type ResellerPiece,
} from '@pallu/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from './client';

export const PIECES_ON_A_PAGE = 24;

/** A line of the order that she is making. */
export interface Chosen {
  piece: ResellerPiece;
  variantId: string;
  quantity: number;
}

export function useReseller(token: string): UseQueryResult<Reply<'getResellerPage'>> {
  return useQuery({
    queryKey: ['reseller', token],
    queryFn: () => api().resellers.get(token),
    staleTime: 0,
  });
}

export function usePieces(
  token: string,
  q: string,
  page: number,
): UseQueryResult<Page<ResellerPiece>> {
  return useQuery({
    queryKey: ['reseller', token, q, page],
    queryFn: () => api().resellers.pieces(token, { q, page, limit: PIECES_ON_A_PAGE }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useResaleQuote(token: string, request: Body<'quoteResale'>): UseQueryResult<Quote> {
  return useQuery({
    queryKey: ['quote', token, request],
    queryFn: () => api().resellers.quote(token, request),
    enabled: request.cartItems.length > 0,
    staleTime: 0,
  });
}

/** One key for as long as the page is open, so that trying again after a lost answer cannot order twice. */
export function usePlaceResale(
  token: string,
): (request: Body<'placeResale'>) => Promise<OrderDetail> {
  const [idempotencyKey] = useState(newIdempotencyKey);
  return (request) => api().resellers.order(token, request, { idempotencyKey });
}
