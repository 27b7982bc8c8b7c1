import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface SharedLinkState {
  readonly shared: { readonly address: string; readonly news: string } | undefined;
  /** Copies the address of a link, where the browser allows. `meaning` is a sentence on what it opens. */
  readonly share: (link: string, meaning: string) => Promise<void>;
  readonly forget: () => void;
}

export function useSharedLink(): SharedLinkState {
  const [shared, setShared] = useState<SharedLinkState['shared']>();
  const share: SharedLinkState['share'] = async (link, meaning) => {
    const address = new URL(link, location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      setShared({ address, news: `The link is copied. ${meaning}` });
    } catch {
      setShared({ address, news: `Copy the link below. ${meaning}` });
    }
  };
  return { shared, share, forget: () => setShared(undefined) };
}

/** The link that was shared last. */
export function SharedLink({
  label,
  link,
}: {
  readonly label: string;
  readonly link: SharedLinkState;
}): VNode {
  const { shared } = link;
  return (
    <>
      <p role="status">{shared?.news}</p>
      {shared && (
        <input
          readOnly
          aria-label={label}
          value={shared.address}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
