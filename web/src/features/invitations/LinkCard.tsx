import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { copy, send } from "../../browser/transfer";
import { t } from "../../messages";
import { invitationTo, linkTo } from "../../route/links";
import { addressOf, type Route } from "../../route/route";
import { Button } from "../../ui/Button";

const labels = { live: "live.link", seats: "device.link", room: "room.link" } as const;

/** A link to a live game, a room or the player's seats, to scan, copy or send. */
export function LinkCard({
  route,
  invites,
}: {
  route: Route<keyof typeof labels>;
  invites?: true;
}) {
  const link = (invites ? invitationTo : linkTo)(addressOf(route));
  const field = useRef<HTMLTextAreaElement>(null);
  const [copyResult, setCopyResult] = useState<"copied" | "uncopied">();
  const copyLink = async () => {
    if (field.current) setCopyResult((await copy(field.current)) ? "copied" : "uncopied");
  };
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const canShare = "share" in navigator;
  const icon = copyResult === "copied" ? "check" : undefined;
  return (
    <div class="card link-card">
      <QrCode text={link} />
      <textarea
        ref={field}
        class="field"
        readOnly
        rows={invites ? 2 : 3}
        aria-label={t(labels[route.screen])}
        data-invite={invites && route.screen === "live" ? link : undefined}
        data-room={invites && route.screen === "room" ? link : undefined}
        value={link}
      />
      <div class="actions">
        <Button primary={!canShare} icon={icon} onClick={copyLink}>
          {t("share.copy")}
        </Button>
        {canShare && (
          <Button primary onClick={() => send(link, copyLink)}>
            {t("share.send")}
          </Button>
        )}
      </div>
      <p aria-live="polite" class={copyResult === "uncopied" ? "refusal" : "unseen"}>
        {copyResult && t(`share.${copyResult}`)}
      </p>
      {local && <small>{t("live.local")}</small>}
    </div>
  );
}

/** A short code in two groups of digits, as it is easiest to read out. */
export function spacedCode(code: string): string {
  return code.replace(/\d{4}/, "$& ");
}

/** The site's address, as somebody would type it. */
export function typedSite(): string {
  return linkTo("").replace(/^\w+:\/\/|\/(index\.html)?$/g, "");
}

/** Dark on white in every theme, with the margin that a camera needs. */
export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("live.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}
