import type { ColumnDefinitionBuilder } from "kysely";

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const key: Column = (column) => column.primaryKey().notNull();
export const required: Column = (column) => column.notNull();
