// An ESLint rule that reports properties and methods that the oldest supported browsers lack. It
// uses type information, so it also checks the members of elements and arrays.
import { createRequire } from "node:module";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const findCompat = (owner, member) => {
  const name = owner.replace(/^Readonly|Constructor$/g, "");
  const entry = api[name] ?? javascript.builtins[name];
  return (entry?.[member] ?? entry?.[`${member}_static`])?.__compat;
};

/** Returns the earliest version of a browser that has a feature without a flag or prefix. */
const getFirstVersion = ({ support }, browser) =>
  Math.min(
    ...[support[browser]]
      .flat()
      .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
      .map(({ version_added }) => parseFloat(`${version_added}`.replace("≤", "")) || Infinity),
  );

/** Whether a member access still works if the member is missing, as in `a.b?.()` and `a.b ?? c`. */
const isGuarded = (node) =>
  (node.parent.optional && node.parent.property !== node) ||
  (node.parent.operator === "??" && node.parent.left === node);

export const browserSupport = {
  meta: { schema: [{ type: "object" }] },
  create(context) {
    const services = context.sourceCode.parserServices;
    function check(node, object, member) {
      const type = services.getTypeAtLocation(object).getNonNullableType();
      // Base types are included, because the data lists an inherited member only under the type
      // that defines it.
      const owners = [type, ...getBaseTypes(type)].flatMap(({ symbol }) => symbol?.name ?? []);
      const compat = owners.map((owner) => findCompat(owner, member)).find(Boolean);
      for (const [browser, oldest] of compat ? Object.entries(context.options[0]) : []) {
        if (getFirstVersion(compat, browser) > oldest)
          context.report({ node, message: `${browser} ${oldest} has no ${member}.` });
      }
    }
    return {
      "MemberExpression[computed=false]": (node) =>
        isGuarded(node) || check(node, node.object, node.property.name),
    };
  },
};

const getBaseTypes = (type) =>
  ((type.target ?? type).getBaseTypes() ?? []).flatMap((base) => [base, ...getBaseTypes(base)]);
