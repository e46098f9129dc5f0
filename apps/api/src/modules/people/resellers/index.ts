export { presentPiece, resellerPieceSchema } from './pieces';
export { marginStatementSchema, readStatement } from './statement';
