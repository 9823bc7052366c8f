import { catalogue } from '#assize/app/catalogue';

export const allActions = catalogue.flatMap((group) => Object.values(group));
