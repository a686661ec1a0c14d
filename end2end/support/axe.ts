import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** What axe finds wrong with the page, by all of its rules or by these. */
export async function accessFaults(page: Page, rules?: string[]): Promise<string[]> {
  // The app has no frames, so axe needs no second page to join their results; nor need it describe what passes.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], runOnly: rules });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
