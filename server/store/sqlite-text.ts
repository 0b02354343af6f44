// libsql ends the whole process when it meets text that is not UTF-8, such as a record cut short inside a letter.
import {
  ColumnNode,
  type KyselyPlugin,
  type OperationNode,
  ReferenceNode,
  SelectAllNode,
  type SelectionNode,
  sql,
  TableNode,
  type UnknownRow,
} from "kysely";
import type Libsql from "libsql";

/** The columns that hold people's text. The others hold only ASCII, which is whole wherever it is cut. */
const TEXT_COLUMNS = ["name", "state", "results", "record", "report", "content"];

function asBytes(selection: OperationNode, name: string): OperationNode {
  const column = { toOperationNode: () => selection };
  return TEXT_COLUMNS.includes(name) ? sql`cast(${column} as blob)`.as(name).toOperationNode() : selection;
}

function decode(row: UnknownRow): UnknownRow {
  for (const name of TEXT_COLUMNS)
    if (row[name] instanceof ArrayBuffer) row[name] = Buffer.from(row[name]).toString();
  return row;
}

/** Has queries fetch those columns as bytes, and decodes them here. */
export function readingTextAsBytes(connection: Libsql.Database): KyselyPlugin {
  const columnsOf = connection.prepare("select name from pragma_table_info(?)").pluck();

  function rewrite(selections: readonly SelectionNode[], from?: OperationNode): SelectionNode[] {
    const table = from && TableNode.is(from) ? from.table.identifier.name : null;
    const nodes = selections.flatMap(({ selection }) => {
      if (SelectAllNode.is(selection) && table) {
        const names = columnsOf.all(table) as string[];
        return names.length > 0 ? names.map((name) => asBytes(ColumnNode.create(name), name)) : selection;
      }
      const column = ReferenceNode.is(selection) ? selection.column : selection;
      return ColumnNode.is(column) ? asBytes(selection, column.column.name) : selection;
    });
    return nodes.map((selection) => ({ kind: "SelectionNode", selection }) as SelectionNode);
  }

  return {
    transformQuery({ node }) {
      if (node.kind === "SelectQueryNode") {
        const only = node.joins ? undefined : node.from?.froms[0];
        return { ...node, selections: node.selections && rewrite(node.selections, only) };
      }
      if (!("returning" in node && node.returning)) return node;
      const from =
        node.kind === "DeleteQueryNode" ? node.from.froms[0] : "table" in node ? node.table : undefined;
      return {
        ...node,
        returning: { ...node.returning, selections: rewrite(node.returning.selections, from) },
      };
    },
    transformResult: async ({ result }) => ({ ...result, rows: result.rows.map(decode) }),
  };
}
