import { z } from "zod";

/** GitHub's list of a repository's releases, as far as it is read. */
export const gitHubReleasesSchema = z.array(
  z.object({
    tag_name: z.string(),
    name: z.string().nullish(),
    body: z.string().nullish(),
    draft: z.boolean().nullish(),
    prerelease: z.boolean().nullish(),
    published_at: z.string().nullish(),
    html_url: z.string().nullish(),
  }),
);

export type GitHubRelease = z.output<typeof gitHubReleasesSchema>[number];
