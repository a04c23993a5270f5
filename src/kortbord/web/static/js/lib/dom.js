/**
 * Views describe what the page should be with `h`, and `render` changes only what differs, so
 * that focus, typing and a finger on a button all survive an update. Text is never markup.
 */

/**
 * @typedef {Record<string, any>} Props
 * @typedef {{ tag: string, props: Props, children: Content[] }} Described
 * @typedef {Described | string | number | false | null | undefined} Item
 * @typedef {Item | Contents} Content
 * @typedef {Content[]} Contents
 */

/** @type {WeakMap<Node, { key: string, props: Props }>} */
const drawn = new WeakMap();

/**
 * @param {string} tag with any classes after it, as in "button.primary"
 * @param {Props} [props] attributes, `on…` handlers, a `style` object, and a `key` for identity
 * @param {...Content} children
 * @returns {Described}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * @param {Element} parent
 * @param {Content} content
 */
export function render(parent, content) {
  const wanted = new Map(keyed(content, ""));
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key === undefined) continue;
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, item] of wanted) {
    const node = kept.get(key) ?? create(item);
    update(node, item, key);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * The element that a page's template promises.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {Content} content
 * @param {string} place
 * @returns {[string, Described | string][]}
 */
function keyed(content, place) {
  if (Array.isArray(content)) return content.flatMap((it, index) => keyed(it, `${place}/${index}`));
  if (content === false || content === null || content === undefined) return [];
  if (typeof content !== "object") return [[place, `${content}`]];
  return [[`${content.tag} ${content.props.key ?? place}`, content]];
}

/** @param {Described | string} item */
function create(item) {
  if (typeof item === "string") return document.createTextNode(item);
  const [name, ...classes] = item.tag.split(".");
  const element = document.createElement(name);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {ChildNode} node
 * @param {Described | string} item
 * @param {string} key
 */
function update(node, item, key) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, { key, props: typeof item === "string" ? {} : item.props });
  if (typeof item === "string") {
    if (node.nodeValue !== item) node.nodeValue = item;
  } else if (node instanceof HTMLElement) {
    // Children first: a select's value must be among its options.
    render(node, item.children);
    for (const name of Object.keys({ ...before, ...item.props })) {
      if (item.props[name] !== before[name]) setProp(node, name, item.props[name]);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name === "key") return;
  if (name === "style") {
    for (const [it, to] of Object.entries(value ?? {})) element.style.setProperty(it, `${to}`);
  } else if (name.startsWith("on") || name === "value" || name === "checked") {
    Reflect.set(element, name, value ?? null);
  } else if (value === undefined || value === null || (value === false && !/^aria-/.test(name))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !/^aria-/.test(name) ? "" : value);
  }
}
